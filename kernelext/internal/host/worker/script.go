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
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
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
}

// A Script is a student's Move, Reward or Evaluate, waiting in a worker. If the
// worker dies, the next call starts another, so a fault costs one game. It serves one goroutine.
type Script struct {
	name, source string
	options      Options
	functions    map[string]traits

	worker *process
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

// traits are what reading a function found: chance that is not the board's, and memory kept between calls.
type traits struct{ random, memory bool }

// Open reads a script, checks it and starts its worker.
func Open(path string, o Options) (*Script, error) {
	source, err := textfile.Read(path, MaxSource)
	if err != nil {
		return nil, err
	}
	return Load(path, source, o)
}

// Load is [Open] for a script that is already in memory. Faults call it name.
func Load(name, source string, o Options) (*Script, error) {
	if len(source) > MaxSource {
		return nil, tooBig(name)
	}
	if o.Output == nil {
		o.Output = io.Discard
	}
	if o.Context == nil {
		o.Context = context.Background()
	}
	s := &Script{name: name, source: source, options: o, functions: map[string]traits{}, rewards: map[game.Step]float64{}, runaways: map[game.State]*Fault{}}
	m, err := s.load()
	if err != nil {
		return nil, err
	}
	for m.More() {
		name := m.Text()
		s.functions[name] = traits{m.Bool(), m.Bool()}
	}
	return s, nil
}

func (s *Script) load() (*wire.Message, error) {
	w, err := start(s.options.Context, "", nil)
	if err != nil {
		return nil, err
	}
	request := wire.New(wire.Load).PutText(s.name).PutText(s.source).PutUint(s.options.Seed)
	m, err := w.ask(request.PutInt(s.options.MoveSteps).PutUint(uint64(s.options.MoveClock)), s.handler(nil))
	if err != nil {
		w.stop()
		return nil, cmp.Or(s.options.Context.Err(), err)
	}
	s.worker = w
	return m, nil
}

func (s *Script) handler(dice game.Dice) handler {
	return func(m *wire.Message) (*wire.Message, error) {
		switch m.Kind {
		case wire.Print:
			_, err := io.WriteString(s.options.Output, m.Text())
			return nil, err
		case wire.Rule:
			return Answer(s.playing.(*own.Game), m, wire.New(wire.Reply)), nil
		case wire.Roll:
			s.rolls++
			return wire.New(wire.Reply).PutInt(dice.IntN(m.Int())), nil
		}
		return nil, nil
	}
}

func (s *Script) call(function string, request *wire.Message, dice game.Dice) (*wire.Message, error) {
	if err := s.Require(function); err != nil {
		return nil, err
	}
	return s.ask(request, dice)
}

func (s *Script) ask(request *wire.Message, dice game.Dice) (*wire.Message, error) {
	if s.worker.ended {
		if _, err := s.load(); err != nil {
			return nil, err
		}
	}
	answered := false
	defer func() {
		if !answered { // the dice panicked, and the worker still waits for their roll
			s.worker.stop()
		}
	}()
	m, err := s.worker.ask(request, s.handler(dice))
	if answered = true; s.options.Context.Err() != nil {
		return nil, s.options.Context.Err()
	}
	if e, ok := s.options.Output.(*Excerpt); ok {
		e.Flush()
	}
	return m, err
}

func (s *Script) about(kind wire.Kind, state game.State) *wire.Message {
	s.playing = state.Game()
	return wire.New(kind).PutText(state.Game().Name()).PutText(state.String())
}

// Require returns an error unless the script defines function: one such as "Move" or "Reward".
func (s *Script) Require(function string) error {
	if s.Has(function) {
		return nil
	}
	_, err := s.ask(wire.New(wire.Require).PutText(function), nil)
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
	m, err := s.call("Move", s.about(wire.Move, state), dice)
	if fault, ok := errors.AsType[*Fault](err); ok && fault.Limit && s.rolls == rolls && s.functions["Move"] == (traits{}) {
		s.runaways[state] = fault
	}
	if err != nil {
		return 0, err
	}
	return game.Move(m.Int()), nil
}

// Choices is [audit.Choices] for the script's Move, worked out inside the worker.
func (s *Script) Choices(state game.State) ([]game.Move, error) {
	m, err := s.call("Move", s.about(wire.Choices, state), nil)
	if err != nil {
		return nil, err
	}
	verdict := m.Int()
	var moves []game.Move
	for m.More() {
		moves = append(moves, game.Move(m.Int()))
	}
	switch verdict {
	case wire.TooMany:
		return moves, audit.ErrTooManyChoices
	case wire.Erratic:
		return moves, audit.ErrErratic
	}
	return moves, nil
}

// Rewards puts the script's Reward for each step of one game into the same place
// of into.
func (s *Script) Rewards(steps []game.Step, into []float64) error {
	var request *wire.Message
	var asked []int
	for i, step := range steps {
		var known bool
		if into[i], known = s.rewards[step]; known {
			continue
		}
		if request == nil {
			s.playing = step.Before.Game()
			request = wire.New(wire.Rewards).PutText(step.Before.Game().Name())
		}
		request.PutText(step.Before.String()).PutInt(int(step.Move)).PutText(step.After.String()).PutFloat(step.Reward)
		asked = append(asked, i)
	}
	if request == nil {
		return nil
	}
	m, err := s.call("Reward", request, nil)
	if err != nil {
		return err
	}
	for _, i := range asked {
		var quiet bool
		if into[i], quiet = m.Float(), m.Bool(); quiet && s.functions["Reward"] == (traits{}) && len(s.rewards) < maxRewards {
			s.rewards[steps[i]] = into[i]
		}
	}
	return nil
}

// Evaluate returns the script's opinion of a position: higher is better for the side to move.
func (s *Script) Evaluate(state game.State) (float64, error) {
	m, err := s.call("Evaluate", s.about(wire.Evaluate, state), nil)
	if err != nil {
		return 0, err
	}
	return m.Float(), nil
}

// Traits reports what reading the script found that an audit cannot follow:
// chance that does not come from the board, and memory kept between calls.
func (s *Script) Traits() (random, memory bool) {
	return s.functions["Move"].random, s.functions["Move"].memory
}

// Close ends the worker.
func (s *Script) Close() error {
	s.worker.stop()
	return nil
}
