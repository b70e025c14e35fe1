package script

import (
	"go/token"
	"reflect"
	"time"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/script/check"
	"github.com/samuel/samuel/kernelext/internal/script/lower"
	"github.com/samuel/samuel/kernelext/internal/script/machine"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A code is a student's source, ready to run.
type code struct {
	*check.Program
	*lower.Core
	machine *machine.Machine
	// dice are for Reward and Evaluate, whose callers bring none.
	dice game.Dice
	// forMove is the budget of one move, which the parent may choose.
	forMove budget
}

// compile makes a checked program the server's code, with the named functions to call, and begins its run on h.
func (s *server) compile(p *check.Program, h host.Host, seed uint64, entries ...string) error {
	m := machine.New(machine.World{
		Output: s, Seed: seed, Abort: s.abort, TypeOf: p.Library.TypeOf,
		Place: func(at token.Pos, cause error) error {
			if placed, ok := cause.(*worker.Fault); ok { //nolint:errorlint // a fault inside a sentence has not been placed here
				return placed
			}
			return p.Place(at, cause)
		},
	})
	core, err := lower.Lower(p, m, entries...)
	if err != nil {
		return err
	}
	if err := m.Load(core.Source); err != nil {
		return p.Refuse(token.NoPos, message.Refusal("script.bug", err.Error()))
	}
	s.code = &code{p, core, m, game.NewDice(seed, 0), forMove}
	s.stdout = h.Stdout
	host.Begin(&host.Run{Host: h, Stop: s.stop, Interpreter: interpreter{m, p}})
	return nil
}

// An interpreter is a [host.Interpreter].
type interpreter struct {
	*machine.Machine
	program *check.Program
}

func (i interpreter) RulesHere() func() own.Reading {
	at := i.Site()
	return func() own.Reading { return i.program.RulesAt(at) }
}

// A task is one call of the student's code.
type task struct {
	budget
	code *code
	// state is the position that the code was given, if any.
	state    game.State
	deadline time.Time
}

func (t *task) board() string {
	if t.state == nil {
		return ""
	}
	return t.state.String()
}

func (t *task) place(cause error) error { return t.code.Place(t.code.machine.Site(), cause) }

// call runs one of the code's functions on a budget. Its fault comes back as a [*worker.Fault].
func (s *server) call(f *machine.Func, b budget, state game.State, args ...reflect.Value) (results []reflect.Value, err error) {
	err = s.within(b, state, func() { results = s.code.machine.Call(f, args...) })
	return results, err
}

// within makes a task of work that calls the student's code.
func (s *server) within(b budget, state game.State, work func()) (err error) {
	t := &task{b, s.code, state, time.Now().Add(b.clock)}
	s.task.Store(t)
	defer func() {
		s.task.Store(nil)
		switch cause := recover().(type) {
		case nil:
		case *machine.Panic:
			fault := faultOf(cause.Unwrap())
			fault.Board, fault.Compile = t.board(), false
			err = fault
		default:
			panic(cause)
		}
	}()
	s.printed = 0
	s.code.machine.Muted.Value.SetBool(s.room == 0)
	s.code.machine.Refuel(b.steps)
	work()
	return nil
}
