package lab

import (
	"path/filepath"
	"strings"

	"github.com/samuel/samuel/engine/matrix"
	"github.com/samuel/samuel/kernelext/internal/host/bridge"
)

// A Round is what a player of a [Matrix] knows when it must choose. A player is a
// plain function, and sees itself on the rows whichever seat it has:
//
//	func Decide(r lab.Round) int { return r.Mix(2, 1, 1) }
type Round bridge.Round

func (r Round) open() matrix.Round {
	round, ok := bridge.Round(r).Round()
	if !ok {
		refuse("matrix.no-round")
	}
	return round
}

// Number counts the rounds of this game, from 1.
func (r Round) Number() int { return len(r.open().Mine) + 1 }

func oneTo(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i + 1
	}
	return list
}

// Moves lists your moves, from 1.
func (r Round) Moves() []int { return oneTo(r.open().Game.Rows()) }

// TheirMoves lists the opponent's moves, from 1.
func (r Round) TheirMoves() []int { return oneTo(r.open().Game.Cols()) }

// Payoff returns what you win if you play mine and the opponent plays theirs.
func (r Round) Payoff(mine, theirs int) float64 {
	g := r.open().Game
	within(mine, 1, g.Rows(), "matrix.range.move")
	within(theirs, 1, g.Cols(), "matrix.range.move")
	return g.At(mine-1, theirs-1)
}

// MyPast returns the move that you played so many rounds ago, 1 being the last. Before the first round it is 0.
func (r Round) MyPast(ago int) int { return past(r.open().Mine, ago) }

// TheirPast returns the move that the opponent played so many rounds ago, 1 being the last. Before the first
// round it is 0.
func (r Round) TheirPast(ago int) int { return past(r.open().Theirs, ago) }

func past(moves []int, ago int) int {
	if ago < 1 {
		refuse("matrix.future")
	}
	if ago > len(moves) {
		return 0
	}
	return moves[len(moves)-ago] + 1
}

// Random picks any of your moves.
func (r Round) Random() int { return 1 + dice().IntN(r.open().Game.Rows()) }

// Mix picks a move at random, with a weight for each: with 2, 1, 1, move 1 comes up half the time.
func (r Round) Mix(weights ...float64) int {
	mix, err := matrix.NewMix(weights, r.open().Game.Rows())
	must(err)
	return 1 + matrix.Draw(mix, dice())
}

// Mix returns a player that picks each move at random, with a weight for each: with 2, 1, 1, move 1 comes up
// half the time.
func Mix(weights ...float64) func(Round) int { return append(fixedMix{}, weights...).decide }

type fixedMix []float64

func (weights fixedMix) decide(r Round) int {
	if _, playing := bridge.Round(r).Round(); !playing {
		var words []string
		for _, w := range weights {
			words = append(words, lang().Number(w))
		}
		if bridge.Round(r).Named("Mix(" + strings.Join(words, ", ") + ")") {
			return 0
		}
	}
	return r.Mix(weights...)
}

// Equilibrium is the player that uses the mix that [Matrix.Solve] finds.
func Equilibrium(r Round) int {
	if bridge.Round(r).Named("Equilibrium") {
		return 0
	}
	return r.Mix(r.open().Game.Solve().Row...)
}

// Detective is the player that learns its opponent's habits, and plays what does best against them.
func Detective(r Round) int { return r.playedBy("Detective", matrix.Detective) }

// Decide is the script's player for a [Matrix].
func (f ScriptFile) Decide(r Round) int {
	return r.playedBy(filepath.Base(f.path), f.open("Decide").Decide)
}

// playedBy answers a probe, or else plays.
func (r Round) playedBy(name string, p matrix.Player) int {
	if bridge.Round(r).Named(name) {
		return 0
	}
	move, err := r.open().Ask(p, dice())
	must(err)
	return move + 1
}
