package lab

import (
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/kernelext/internal/host/bridge"
)

// The limits of one move's dice. Four dice of six faces fit.
const (
	maxFalls  = 2000
	maxRolls  = 20
	maxWeight = 1 << 30
)

// Roll rolls a die in the Play function of your [Rules], and gives a number from 1 to faces.
// Search and the audit know the chance of each, because Play is tried with every way in which the dice can fall.
func Roll(faces int) int {
	switch d := bridge.Dice().(type) {
	case *throw, noDice:
		if faces < 1 || faces > maxFalls {
			refuse("own.roll.faces", faces, maxFalls)
		}
		return 1 + d.IntN(faces)
	}
	refuse("own.roll.outside")
	return 0
}

// ExtraTurn lets the same player move again. Call it in the Play function of your [Rules].
func ExtraTurn() {
	switch d := bridge.Dice().(type) {
	case *throw:
		d.again = true
	case noDice:
		refuse("own.extra", string(d))
	}
}

// noDice are those of a function of the rules other than Play, and hold its name.
type noDice string

func (function noDice) IntN(int) int {
	refuse("own.roll.function", string(function))
	return 0
}

// A throw is the dice of Play. Unless they are fair, they fall in each possible way in turn.
type throw struct {
	fair game.Dice
	// declared says that the rules have Dice, and again that Play has asked for an extra turn.
	declared, again bool
	rolls           game.Odometer
	used            int
}

func (t *throw) IntN(n int) int {
	if !t.declared {
		refuse("own.roll.undeclared")
	}
	if t.used++; t.used > maxRolls {
		refuse("own.roll.many", maxFalls)
	}
	if t.fair != nil {
		return t.fair.IntN(n)
	}
	return t.rolls.Roll(t.used-1, n).Face % n
}

// fall returns what the dice show, and how many falls would be as likely as this one.
func (t *throw) fall() (shown string, oneIn int64) {
	faces, oneIn := make([]string, len(t.rolls)), int64(1)
	for i, r := range t.rolls {
		faces[i], oneIn = strconv.Itoa(r.Face+1), min(oneIn*int64(r.Faces), maxWeight+1)
	}
	return strings.Join(faces, "+"), oneIn
}

// play calls Play once.
func (r Rules) play(position []int, player int, m game.Move, t *throw) (result own.Result) {
	t.declared, t.again, t.used = r.Dice, false, 0
	must(attempt(t, func() { result.Position = slices.Clone(r.Play(slices.Clone(position), player, int(m))) }))
	result.Again = t.again
	return result
}

// results lists the ways in which a move can turn out, each with its exact share of the chances.
func (r Rules) results(position []int, player int, m game.Move) (results []own.Result) {
	const maxShown = 6 // of the falls that lead to one result
	var t throw
	total := int64(1) // what the weights so far are shares of
	for falls, more := 1, true; more; falls, more = falls+1, t.rolls.Advance() {
		next := r.play(position, player, m, &t)
		shown, oneIn := t.fall()
		scale := oneIn / gcd(total, oneIn)
		if total *= scale; falls > maxFalls || total > maxWeight {
			refuse("own.roll.many", maxFalls)
		}
		at := slices.IndexFunc(results, func(other own.Result) bool {
			return other.Again == next.Again && slices.Equal(other.Position, next.Position)
		})
		if at < 0 {
			next.Rolls = shown
			at, results = len(results), append(results, next)
		} else if rolls := &results[at].Rolls; strings.Count(*rolls, "/") < maxShown-1 {
			*rolls += "/" + shown
		} else if !strings.HasSuffix(*rolls, "…") {
			*rolls += "/…"
		}
		for i := range results {
			results[i].Weight *= int(scale)
		}
		results[at].Weight += int(total / oneIn)
	}
	return results
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// An Outcome is one way in which a move can turn out.
type Outcome struct {
	// Board is how the game then stands.
	Board Board
	// Chance is how likely that is, from 0 to 1.
	Chance float64
}

// Outcomes lists the ways in which a move can turn out. In a game with no chance there is one.
func (b Board) Outcomes(move int) []Outcome {
	must(game.Check(b.position(), game.Move(move)))
	branches := game.Branches(b.position(), game.Move(move))
	outcomes, total := make([]Outcome, len(branches)), float64(game.TotalWeight(branches))
	for i, branch := range branches {
		outcomes[i] = Outcome{boardOf(branch.To), float64(branch.Weight) / total}
	}
	return outcomes
}
