package qlearn

import (
	"fmt"
	"math"
	"slices"

	"github.com/samuel/samuel/engine/game"
)

// A Reward scores the steps of one game: it sets into[i] for steps[i]. They come
// together so that a reward in another process costs one round trip a game.
type Reward func(steps []game.Step, into []float64) error

// A RewardError reports a reward that is not a number, or is beyond ±[MaxReward].
type RewardError struct {
	Step   game.Step
	Reward float64
}

func (e *RewardError) Error() string {
	return fmt.Sprintf("reward %v for move %d in %s", e.Reward, e.Step.Move, e.Step.Before)
}

// CheckReward returns a [*RewardError] unless an agent can learn from the reward.
func CheckReward(step game.Step, reward float64) error {
	if math.IsNaN(reward) || math.Abs(reward) > MaxReward {
		return &RewardError{step, reward}
	}
	return nil
}

// UseReward replaces the built-in reward, or with nil restores it. Under Negamax or Symmetry it fails with [ErrCustomReward].
func (a *Agent) UseReward(r Reward) error {
	if r != nil && (a.settings.Negamax || a.settings.Symmetry) {
		return ErrCustomReward
	}
	a.reward = r
	return nil
}

// judge gives each turn of a finished game its reward and the position that it looks ahead to.
func (a *Agent) judge(path []turn) error {
	end := path[len(path)-1].to
	nextTurn := [2]*row{end, end}
	for i := len(path) - 1; i >= 0; i-- {
		t := &path[i]
		t.after, nextTurn[t.row.turn] = nextTurn[t.row.turn], t.row
		if a.settings.Negamax {
			t.after = t.to
		}
		if a.reward == nil {
			t.reward += a.builtIn(t.after.outcome, t.row.turn)
		}
	}
	if a.reward == nil {
		return nil
	}
	return a.ask(path)
}

func (a *Agent) builtIn(o game.Outcome, mover game.Side) float64 {
	switch o {
	case game.Ongoing:
		return 0
	case game.Drawn:
		return a.settings.Draw
	}
	return float64(o.For(mover))
}

func (a *Agent) ask(path []turn) error {
	a.steps = a.steps[:0]
	for _, t := range path {
		a.steps = append(a.steps, game.Step{Before: t.row.state, Move: t.move, After: t.after.state, Reward: t.reward})
	}
	a.rewards = slices.Grow(a.rewards[:0], len(path))[:len(path)]
	if err := a.reward(a.steps, a.rewards); err != nil {
		return err
	}
	for i, r := range a.rewards {
		if err := CheckReward(a.steps[i], r); err != nil {
			return err
		}
		path[i].reward = r
	}
	return nil
}
