// Package script is the Yaegi plugin, and the worker's side of package worker.
// A student's source goes through three packages: check reads it as the compiler
// would, lower translates it into a core that Yaegi runs correctly, and machine
// runs that core within the limits. Package library is what it may import.
package script

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A server is one worker process. It holds one script, runs one program, or referees Pokémon battles.
type server struct {
	in *bufio.Reader
	// sending lets the watchdog speak between two messages, never inside one.
	sending sync.Mutex
	out     io.Writer

	code *code
	// playing is the game of the last request.
	playing game.Game
	// task is the student's code that is running now, or nil.
	task atomic.Pointer[task]
	// printed counts the bytes of output since the task began. What goes past room is dropped.
	printed, room int
	// whenFull is printed in place of the first output that is dropped.
	whenFull string

	stadium stadium
}

// Serve answers the parent process until it goes, and returns the exit status.
func Serve() int {
	signal.Ignore(os.Interrupt) // the parent decides what Ctrl-C ends
	worker.UseSelf()
	s := &server{in: bufio.NewReader(os.Stdin), out: os.Stdout, room: scriptOutput}
	if _, err := io.WriteString(s.out, wire.Greeting); err != nil || !wire.Greeted(s.in) {
		return 1
	}
	go s.watch()
	for {
		answer, err := s.answer(s.receive())
		if err != nil {
			answer = faultOf(err).Message(false)
		}
		s.send(answer)
	}
}

func (s *server) answer(m *wire.Message) (_ *wire.Message, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			fault := worker.FaultOf(message.Refusal("script.bug", fmt.Sprint(cause)))
			fault.Compile, err = s.code == nil, fault
		}
	}()
	switch m.Kind {
	case wire.Run:
		return wire.New(wire.Done), s.run(m)
	case wire.Load:
		return s.load(m)
	case wire.Require:
		return wire.New(wire.Done), s.code.Require(m.Text())
	case wire.Search:
		return s.search(m)
	case wire.Rules:
		return s.rules()
	case wire.ReadRules:
		return readRules(m), nil
	case wire.Rule:
		return s.rule(m)
	case wire.Move:
		return s.move(m)
	case wire.Decide:
		return s.decide(m)
	case wire.Choose:
		return s.choose(m)
	case wire.Judge:
		return s.judge(m)
	case wire.OpenReferee:
		return wire.New(wire.Done), s.openReferee()
	case wire.Validate:
		return s.stadium.validate(m)
	case wire.StartBattle:
		return s.stadium.start(m)
	case wire.PlayChoice:
		return s.stadium.play(m)
	case wire.CloseBattle:
		s.stadium.close(m.Int())
		return wire.New(wire.Done), nil
	case wire.Choices:
		return s.choices(m)
	case wire.Rewards:
		return s.rewards(m)
	case wire.Evaluate:
		return s.evaluate(m)
	}
	return nil, wire.ErrGarbled
}

// receive and send end the process if the parent has gone.
func (s *server) receive() *wire.Message {
	m, err := wire.Read(s.in)
	if err != nil {
		os.Exit(0)
	}
	return m
}

func (s *server) send(m *wire.Message) {
	s.sending.Lock()
	defer s.sending.Unlock()
	if wire.Write(s.out, m) != nil {
		os.Exit(0)
	}
}

func (s *server) request(m *wire.Message) *wire.Message {
	s.send(m)
	return s.receive()
}

// abort reports a fault and ends the process.
func (s *server) abort(err error, limit bool) {
	fault := faultOf(err)
	fault.Limit = limit
	if t := s.task.Load(); t != nil {
		fault.Board = t.board()
	}
	s.sending.Lock()
	_ = wire.Write(s.out, fault.Message(true))
	os.Exit(1)
}

func faultOf(err error) *worker.Fault {
	if fault, ok := errors.AsType[*worker.Fault](err); ok {
		return fault
	}
	return worker.FaultOf(err)
}
