package qlearn

import (
	"math"
	"slices"

	"github.com/samuel/samuel/engine/game"
)

// An Update is one change of one value, with the numbers that went into it:
//
//	New = Old + α·(Reward + γ·Future − Old)
type Update struct {
	game.Step
	// Future is the best value in After, or 0 if the game is over there. It is
	// negated when it is the opponent's turn there. Under SARSA it is the next move's value.
	// Under Negamax in a game with dice, it and Reward are averages over them.
	Future   float64
	Old, New float64
	// Swept counts the other values that a sweep changed because of this one.
	Swept int
}

// update returns the new value of a move. The target is what the move now seems
// to be worth: its reward, plus the best that can follow, discounted by gamma.
// The old value goes a share alpha of the way there.
func update(old, reward, future, alpha, gamma float64) float64 {
	target := reward + float64(gamma*future)
	return round(old + float64(alpha*(target-old)))
}

// round keeps four decimals, as Python's round(x, 4) does in the original. The
// conversions in update serve the same end: they forbid fused multiply-add, so
// that every processor gets the same digits.
func round(x float64) float64 {
	scaled := float64(x * 1e4)
	whole := math.RoundToEven(scaled)
	if math.Abs(scaled-whole) == 0.5 {
		// The tie may be only the product's own rounding: its error decides.
		if excess := math.FMA(x, 1e4, -scaled); excess != 0 {
			whole = scaled + math.Copysign(0.5, excess)
		}
	}
	if whole == 0 {
		return 0 // never -0
	}
	return whole / 1e4
}

// learn updates a finished game from its last move to its first, so that the
// result reaches the opening at once. The classic update takes one side at a time.
func (a *Agent) learn(path []turn) {
	if a.settings.Negamax {
		for i := range slices.Backward(path) {
			future := path[i].after.bestFor(path[i].row.turn)
			if a.fates != nil {
				path[i].reward, future = a.expect(path[i].cell)
			}
			a.learnFrom(&path[i], future)
		}
		return
	}
	for side := game.First; side <= game.Second; side++ {
		for i := len(path) - 1; i >= 0; i-- {
			if path[i].row.turn == side {
				a.learnFrom(&path[i], path[i].after.bestFor(path[i].row.turn))
			}
		}
	}
}

func (a *Agent) learnFrom(t *turn, future float64) {
	old, swept := t.value, 0
	a.count(t.cell, 1)
	if value := update(old, t.reward, future, a.settings.Alpha, a.settings.Gamma); value != old {
		t.set(value)
		if a.settings.Sweep {
			swept = a.sweep(t.cell)
		}
	}
	if a.watching {
		step := game.Step{Before: t.row.state, Move: t.move, After: t.after.state, Reward: t.reward}
		a.latest = append(a.latest, Update{Step: step, Future: future, Old: old, New: t.value, Swept: swept})
	}
}

// bestFor is the best value in r as side sees it: what is good for the opponent is bad for side.
func (r *row) bestFor(side game.Side) float64 {
	if r.turn == side {
		return r.best
	}
	return 0 - r.best // not -r.best, which would give -0
}

// count records n more tries of c.
func (a *Agent) count(c *cell, n int) {
	if c.tries == 0 {
		a.firstTry(c)
	}
	c.tries += n
	if c.twins != nil {
		c.twins.tries += n
	}
}

func (a *Agent) firstTry(c *cell) {
	if !c.row.known {
		c.row.known = true
		a.table.order = append(a.table.order, c.row)
	}
	switch {
	case a.settings.Sweep && a.fates != nil:
		for _, f := range a.fatesOf(c) {
			f.to.arrivals = append(f.to.arrivals, c)
		}
	case a.settings.Sweep:
		to, _ := a.follow(c, nil)
		to.arrivals = append(to.arrivals, c)
	}
}
