package showdown

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
)

// A draw is one of Showdown's random numbers: a Value from 0 to Of-1.
type draw struct {
	Luck            string
	Side, Value, Of int
	// Wins is how many of the values mean success, or zero if the draw picks among several outcomes.
	Wins int
}

// luckNames are check.cjs's words for the kinds of draw.
var luckNames = [...]string{
	battle.Hit: "hit", battle.Critical: "critical", battle.DamageRoll: "damage", battle.SideEffect: "secondary", battle.HitCount: "hits",
	battle.Duration: "duration", battle.Hindrance: "hindrance", battle.Stall: "stall", battle.Drag: "drag", battle.Whim: "whim",
}

func (d draw) String() string {
	return fmt.Sprintf("%s of p%d, %d in %d", d.Luck, d.Side+1, max(d.Wins, 1), d.Of)
}

// recordedDice give the model the draws that Showdown made, each kind and side in its own order.
type recordedDice struct {
	tie   int
	draws []draw
	// fault is the first draw that only one of the two made, or that they made at different odds.
	fault Difference
}

func (d *recordedDice) Chance(about battle.Luck, side, num, den int) bool {
	made := d.next(draw{Luck: luckNames[about], Side: side, Of: den, Wins: num})
	return made.Value < made.Wins
}

func (d *recordedDice) Pick(about battle.Luck, side, n int) int {
	if about == battle.SpeedTie {
		return d.tie
	}
	return d.next(draw{Luck: luckNames[about], Side: side, Of: n}).Value % n
}

func (d *recordedDice) next(asked draw) draw {
	if asked.Of == 1 {
		return asked
	}
	at := slices.IndexFunc(d.draws, func(made draw) bool { return made.Luck == asked.Luck && made.Side == asked.Side })
	if at < 0 {
		d.fault = cmp.Or(d.fault, Difference{"draw", asked.String(), "-"})
		return asked
	}
	made := d.draws[at]
	d.draws = slices.Delete(d.draws, at, at+1)
	if made.Wins*asked.Of != asked.Wins*made.Of || asked.Wins == 0 && made.Of != asked.Of {
		d.fault = cmp.Or(d.fault, Difference{"draw", asked.String(), made.String()})
	}
	return made
}

// differences says, once the model has played, whether it left chance the same things as Showdown did.
func (d *recordedDice) differences() []Difference {
	switch {
	case d.fault != Difference{}:
		return []Difference{d.fault}
	case len(d.draws) > 0:
		return []Difference{{"draw", "-", d.draws[0].String()}}
	}
	return nil
}
