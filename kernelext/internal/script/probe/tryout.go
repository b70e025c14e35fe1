// Package probe tries a script's functions on many boards, to find its first fault before a game does.
package probe

import (
	"errors"
	"slices"
	"time"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
)

// A Trial is one function's clean run.
type Trial struct {
	Function string `json:"name"`
	Boards   int    `json:"boards"`
	// Rounds stands in for Boards in a matrix game, and Battles in Pokémon.
	Rounds  int `json:"rounds,omitempty"`
	Battles int `json:"battles,omitempty"`
	// Doubt is why an audit of the function could prove nothing, or nil.
	Doubt error `json:"-"`
}

// A Fault is what went wrong on one board.
type Fault struct {
	State game.State
	Err   error
}

func (f *Fault) Error() string { return f.Err.Error() }

// Unwrap returns the cause.
func (f *Fault) Unwrap() error { return f.Err }

// A slow function is tried on as many boards as fit in patience.
const (
	maxBoards = 6000
	patience  = 20 * time.Second
)

// Run tries each function that the script defines.
func Run(s *worker.Script, g game.Game, dice game.Dice) ([]Trial, error) {
	var trials []Trial
	var lacks []error
	for _, function := range []string{"Move", "Reward", "Evaluate", "Decide", "Choose", "Judge"} {
		if err := s.Require(function); err != nil {
			lacks = append(lacks, err)
			continue
		}
		t, err := Try(s, function, g, dice)
		if err != nil {
			return nil, err
		}
		trials = append(trials, t)
	}
	if len(trials) == 0 {
		return nil, nearestMiss(lacks)
	}
	return trials, nil
}

// Try tries one function. A fault on a board is a [*Fault].
func Try(s *worker.Script, function string, g game.Game, dice game.Dice) (Trial, error) {
	switch function {
	case "Decide":
		return tryDecide(s, dice)
	case "Choose", "Judge":
		return tryBattles(s, function, dice)
	}
	try := map[string]func(*worker.Script, game.State) error{"Move": tryMove, "Reward": tryReward, "Evaluate": tryEvaluate}[function]
	t, start := Trial{Function: function}, time.Now()
	for _, state := range boards(g, dice) {
		if err := try(s, state); err != nil {
			return t, &Fault{state, err}
		}
		if t.Boards++; time.Since(start) > patience {
			break
		}
	}
	if function == "Move" {
		t.Doubt = audit.Suspicion(s)
	}
	return t, nil
}

func tryEvaluate(s *worker.Script, state game.State) error {
	_, err := s.Evaluate(state)
	return err
}

// nearestMiss prefers the complaint about a function that is nearly right.
func nearestMiss(lacks []error) error {
	return lacks[max(0, slices.IndexFunc(lacks, func(err error) bool {
		fault, ok := errors.AsType[*worker.Fault](err)
		return ok && fault.Line > 0
	}))]
}

// boards returns the unfinished positions of a small game, or those of random games of a large one.
func boards(g game.Game, dice game.Dice) []game.State {
	states, err := game.Positions(g, maxBoards)
	for err != nil && len(states) < maxBoards {
		states = append(states, arena.Play(g, game.Random(), game.Random(), game.First, dice).States...)
	}
	return slices.DeleteFunc(states, game.Over)
}

func tryMove(s *worker.Script, state game.State) error {
	if _, err := s.Choices(state); !errors.Is(err, audit.ErrErratic) && !errors.Is(err, audit.ErrTooManyChoices) {
		return err
	}
	return nil
}

// tryReward tries every move, and every reply to it.
func tryReward(s *worker.Script, state game.State) error {
	var steps []game.Step
	for _, m := range state.Moves() {
		for _, branch := range game.Branches(state, m) {
			step := game.Step{Before: state, Move: m, After: branch.To, Reward: branch.Reward}
			if game.Over(branch.To) || branch.To.Turn() == state.Turn() {
				steps = append(steps, step)
				continue
			}
			for _, reply := range branch.To.Moves() {
				step.After = branch.To.Play(reply)
				steps = append(steps, step)
			}
		}
	}
	return s.Rewards(steps, make([]float64, len(steps)))
}
