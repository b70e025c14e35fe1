package worker

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
)

// Options say how a script runs.
type Options struct {
	// Seed seeds math/rand, and the dice of Reward and Evaluate.
	Seed uint64
	// Output gets what the script prints. If it is nil, that is discarded.
	Output io.Writer
	// Context, if not nil, ends the worker when it is done, even in the middle of a call.
	Context context.Context
	// MoveSteps and MoveClock, unless zero, replace the limits of one call of Move, and of the script's start.
	MoveSteps int
	MoveClock time.Duration
	// Start starts the worker, and another whenever that one dies.
	Start host.Starter
}

// A Script is a student's Move, Reward or Evaluate, waiting in a worker. If the
// worker dies, the next call starts another, so a fault costs one game. It serves one goroutine.
type Script struct {
	source    host.Source
	options   Options
	functions wire.Loaded

	worker *link
	// playing is the game of the request under way, whose rules the worker may ask about.
	playing game.Game
	// rewards holds the answers that cannot change, which spares most round trips.
	rewards map[game.Step]float64
	// runaways are the boards on which Move, with no chance or memory, met a limit, as it would again.
	runaways map[game.State]*Fault
	rolls    int
}

// maxRewards bounds that memory.
const maxRewards = 100_000

// Open reads a script from a file or a folder, checks it and starts its worker.
func Open(from files.Texts, path string, o Options) (*Script, error) {
	source, err := Read(from, path)
	if err != nil {
		return nil, err
	}
	return LoadSource(source, o)
}

// Load is [LoadSource] for a script of one file. Faults call it name.
func Load(name, text string, o Options) (*Script, error) {
	return LoadSource(host.OneFile(name, text), o)
}

// LoadSource is [Open] for a script that is already in memory.
func LoadSource(source host.Source, o Options) (*Script, error) {
	if err := CheckSize(source); err != nil {
		return nil, err
	}
	if o.Output == nil {
		o.Output = io.Discard
	}
	if o.Context == nil {
		o.Context = context.Background()
	}
	s := &Script{source: source, options: o, rewards: map[game.Step]float64{}, runaways: map[game.State]*Fault{}}
	if err := s.load(); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *Script) load() error {
	o := s.options
	w, err := connect(o.Context, o.Start)
	if err != nil {
		return err
	}
	request := wire.Load{Script: s.source, Seed: o.Seed, MoveSteps: o.MoveSteps, MoveClock: o.MoveClock}
	functions, err := ask[wire.Loaded](w, request, s.handler(nil))
	if err != nil {
		w.stop()
		return cmp.Or(o.Context.Err(), err)
	}
	s.worker, s.functions = w, functions
	return nil
}

func (s *Script) handler(dice game.Dice) handler {
	return func(m wire.Message) (wire.Message, error) {
		switch m := m.(type) {
		case wire.Print:
			_, err := io.WriteString(s.options.Output, m.Text)
			return nil, err
		case wire.Rule:
			return s.playing.(*own.Game).Answer(own.Question(m)), nil
		case wire.Rules:
			return wire.Declared{Form: s.playing.(*own.Game).Form()}, nil
		case wire.Roll:
			s.rolls++
			return dice.IntN(m.N), nil
		}
		return unexpected(m)
	}
}

// call is [askScript] for a request that needs one of the script's functions.
func call[A any](s *Script, function string, request wire.Message, dice game.Dice) (none A, _ error) {
	if err := s.Require(function); err != nil {
		return none, err
	}
	return askScript[A](s, request, dice)
}

// askScript is [ask] of the script's worker, which it starts again if it has ended.
func askScript[A any](s *Script, request wire.Message, dice game.Dice) (none A, _ error) {
	if s.worker.ended {
		if err := s.load(); err != nil {
			return none, err
		}
	}
	answered := false
	defer func() {
		if !answered { // the dice panicked, and the worker still waits for their roll
			s.worker.stop()
		}
	}()
	answer, err := ask[A](s.worker, request, s.handler(dice))
	if answered = true; s.options.Context.Err() != nil {
		return none, s.options.Context.Err()
	}
	if e, ok := s.options.Output.(*Excerpt); ok {
		e.Flush()
	}
	return answer, err
}

func (s *Script) about(state game.State) wire.Position {
	s.playing = state.Game()
	return wire.Position{Game: state.Game().Name(), State: state.String()}
}

// Require returns an error unless the script defines function: one such as "Move" or "Reward".
func (s *Script) Require(function string) error {
	if s.Has(function) {
		return nil
	}
	_, err := askScript[wire.Done](s, wire.Require{Function: function}, nil)
	return err
}

// Has reports whether the script defines function, with the right signature.
func (s *Script) Has(function string) bool {
	_, ok := s.functions[function]
	return ok
}

// Move makes the script a [game.Player]. It rolls dice exactly as the same
// function would if it were compiled.
func (s *Script) Move(state game.State, dice game.Dice) (game.Move, error) {
	if fault := s.runaways[state]; fault != nil {
		return 0, fault
	}
	rolls := s.rolls
	move, err := call[int](s, "Move", wire.Move(s.about(state)), dice)
	if fault, ok := errors.AsType[*Fault](err); ok && fault.Limit && s.rolls == rolls && s.functions["Move"] == (wire.Traits{}) {
		s.runaways[state] = fault
	}
	return game.Move(move), err
}

// Choices is [audit.Choices] for the script's Move, worked out inside the worker.
func (s *Script) Choices(state game.State) ([]game.Move, error) {
	chosen, err := call[wire.Chosen](s, "Move", wire.Choices(s.about(state)), nil)
	switch {
	case chosen.TooMany:
		err = audit.ErrTooManyChoices
	case chosen.Erratic:
		err = audit.ErrErratic
	}
	return chosen.Moves, err
}

// Rewards puts the script's Reward for each step of one game into the same place
// of into.
func (s *Script) Rewards(steps []game.Step, into []float64) error {
	asked := make([]int, 0, 8)
	for i, step := range steps {
		var known bool
		if into[i], known = s.rewards[step]; !known {
			asked = append(asked, i)
		}
	}
	count := len(asked)
	if count == 0 {
		return nil
	}
	s.playing = steps[0].Before.Game()
	request := wire.Rewards{
		Game: s.playing.Name(), Before: make([]string, count), After: make([]string, count), Moves: make([]int, count), Paid: make([]float64, count),
	}
	for n, i := range asked {
		step := steps[i]
		request.Before[n], request.After[n], request.Moves[n], request.Paid[n] = step.Before.String(), step.After.String(), int(step.Move), step.Reward
	}
	answer, err := call[wire.Rewarded](s, "Reward", request, nil)
	if err != nil {
		return err
	}
	if len(answer.Rewards) != count || len(answer.Quiet) != count {
		return wire.ErrGarbled
	}
	for n, i := range asked {
		if into[i] = answer.Rewards[n]; answer.Quiet[n] && s.functions["Reward"] == (wire.Traits{}) && len(s.rewards) < maxRewards {
			s.rewards[steps[i]] = into[i]
		}
	}
	return nil
}

// Evaluate returns the script's opinion of a position: higher is better for the side to move.
func (s *Script) Evaluate(state game.State) (float64, error) {
	return call[float64](s, "Evaluate", wire.Evaluate(s.about(state)), nil)
}

// Traits reports what reading the script found that an audit cannot follow:
// chance that does not come from the board, and memory kept between calls.
func (s *Script) Traits() (random, memory bool) {
	return s.functions["Move"].Random, s.functions["Move"].Memory
}

// Close ends the worker.
func (s *Script) Close() error {
	s.worker.stop()
	return nil
}
