package lab

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/host/bridge"
)

// A Step is one move and what came of it, as the side that made it saw it. A reward function is given a Step,
// and says what it earns.
type Step struct {
	// Before is the board on which the move was made, and After the one on the
	// same side's next turn, or at the end of the game.
	Before, After Board
	// Move is the move that was made.
	Move int
	// Won, Lost and Drew say how the game ended for the mover, if it ended in After.
	Won, Lost, Drew bool
	// Points is what the rules themselves paid for the move, in a maze.
	Points float64
}

func stepOf(s game.Step) Step { return Step(bridge.StepOf[Board](s)) }

func (s Step) step() game.Step {
	return game.Step{Before: s.Before.position(), Move: game.Move(s.Move), After: s.After.position(), Reward: s.Points}
}

// ClassicReward is the built-in reward: 1 for a win, -1 for a loss, 0.3 for a draw, and otherwise 0.
func ClassicReward(s Step) float64 {
	switch {
	case s.Won:
		return 1
	case s.Lost:
		return -1
	case s.Drew:
		return qlearn.Classic().Draw
	}
	return 0
}

// rewardOf returns the last reward among the options, or nil for the built-in one.
func rewardOf(g game.Game, options []Option) qlearn.Reward {
	var reward func(Step) float64
	for _, o := range options {
		if o.reward != nil {
			reward = o.reward
		}
	}
	if reward == nil {
		return nil
	}
	if p := (&probe{State: g.Start()}); isAmong(reward, ScriptFile{}.Reward) {
		if reward(Step{Before: boardOf(p)}); p.reward != nil {
			return p.reward
		}
	}
	return func(steps []game.Step, into []float64) error {
		i := 0
		err := attempt(dice(), func() {
			for ; i < len(steps); i++ {
				into[i] = reward(stepOf(steps[i]))
			}
		})
		if err != nil {
			return &faultAt{steps[i].Before, err}
		}
		return nil
	}
}
