package qlearn

import "github.com/samuel/samuel/engine/game"

// gammaWithDice hardly discounts. With dice, a learner that hurried would give up a likely win for a quick one.
const gammaWithDice = 0.999

// ripple is the least change that a sweep carries further in a game with dice, where
// every value hangs a little on nearly every other.
const ripple = 0.01

// A fate is one way in which a move can turn out.
type fate struct {
	to     *row
	chance float64
}

// fatesOf lists those of a move in a game with dice.
func (a *Agent) fatesOf(c *cell) []fate {
	if a.fates[c] == nil {
		branches := game.Branches(c.row.state, c.move)
		for _, b := range branches {
			a.fates[c] = append(a.fates[c], fate{a.table.row(b.To), float64(b.Weight) / float64(game.TotalWeight(branches))})
		}
	}
	return a.fates[c]
}

// expect returns a move's reward and future, averaged over the dice. Negamax learns from what
// could follow a move and not from what happened to, so even at α = 1 it does not believe a lucky roll.
func (a *Agent) expect(c *cell) (reward, future float64) {
	for _, f := range a.fatesOf(c) {
		reward += float64(f.chance * a.builtIn(f.to.outcome, c.row.turn))
		future += float64(f.chance * f.to.bestFor(c.row.turn))
	}
	return round(reward), round(future)
}
