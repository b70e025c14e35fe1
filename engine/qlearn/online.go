package qlearn

import "github.com/samuel/samuel/engine/game"

// A plan is a move that has been chosen but not yet played.
type plan struct {
	*cell
	explored bool
}

// learnAtOnce updates the move that has just been played. Q-learning looks ahead
// to the best move from where it has arrived. SARSA looks to the move that it will
// really play next, so its values include the cost of its own exploring.
func (a *Agent) learnAtOnce(t turn, dice game.Dice) error {
	if t.after = t.to; a.reward != nil {
		judged := []turn{t}
		if err := a.ask(judged); err != nil {
			return err
		}
		t = judged[0]
	}
	future := t.to.best
	if a.settings.Sarsa && t.to.outcome == game.Ongoing {
		a.next.cell, a.next.explored = a.choose(t.to, dice)
		future = a.next.value
	}
	a.learnFrom(&t, future)
	return nil
}
