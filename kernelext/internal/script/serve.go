// Package script is the Yaegi plugin, and the worker's side of package worker.
// A student's source goes through three packages: check reads it as the compiler
// would, lower translates it into a core that Yaegi runs correctly, and machine
// runs that core within the limits. Package library is what it may import.
package script

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/internal/script/check"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A server is one worker. It holds one script, runs one program, or referees Pokémon battles.
type server struct {
	// stream is nil under [Run], where there is no parent.
	stream *wire.Stream
	// sending lets the watchdog speak between two messages, never inside one.
	sending sync.Mutex
	// ended gets why the worker ends: nil if its parent has gone.
	ended chan error
	// start starts the workers that a program needs in its turn.
	start host.Starter

	code *code
	// playing is the game of the last request.
	playing  game.Game
	declared declaration
	// task is the student's code that is running now, or nil.
	task atomic.Pointer[task]
	// stdout takes what that code prints.
	stdout io.Writer
	// printed counts the bytes of output since the task began. What goes past room is dropped.
	printed, room int
	// whenFull is printed in place of the first output that is dropped.
	whenFull string

	stadium stadium
}

// Serve is a worker. It answers the parent at the other end of conn until that goes, or until a
// fault that ends the worker, which it returns. Nothing can stop a student's code but the end of
// the program that runs it, so the caller must then exit. Without showdown there is no referee.
func Serve(conn io.ReadWriteCloser, start host.Starter, showdown OpenReferee) error {
	defer func() { _ = conn.Close() }()
	stream, err := wire.Accept(conn)
	if err != nil {
		return err
	}
	s := &server{stream: stream, ended: make(chan error), start: start, room: scriptOutput, stadium: stadium{open: showdown}}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go s.watch(ctx, func() { s.send(wire.Pulse{}) })
	go func() {
		for {
			var answer wire.Message
			err := s.safely(func() (err error) {
				answer, err = s.answer(s.receive())
				return err
			})
			if err != nil {
				answer = wire.Failed{Fault: wire.Fault(*faultOf(err))}
			}
			s.send(answer)
		}
	}()
	return <-s.ended
}

// safely turns a panic of the interpreter's own into a fault.
func (s *server) safely(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			fault := worker.FaultOf(message.Refusal("script.bug", fmt.Sprint(cause)))
			fault.Compile, err = s.code == nil, fault
		}
	}()
	return work()
}

func (s *server) answer(m wire.Message) (wire.Message, error) {
	switch m := m.(type) {
	case wire.Run:
		return wire.Done{}, s.run(m.Program, s.parentHost(m))
	case wire.Load:
		return s.load(m)
	case wire.Survey:
		return check.Outline(m.Text), nil
	case wire.Require:
		return wire.Done{}, s.code.Require(m.Function)
	case wire.Search:
		return s.search(m)
	case wire.Rules:
		return s.rules()
	case wire.ReadRules:
		return check.CompiledRules(m.Source, m.Line), nil
	case wire.Decode:
		return wire.Decoded{Text: textfile.Decode(m.Data)}, nil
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
		return wire.Done{}, s.stadium.begin(func() { s.send(wire.Installing{}) })
	case wire.Validate:
		return s.stadium.validate(m)
	case wire.StartBattle:
		return s.stadium.start(m)
	case wire.PlayChoice:
		return s.stadium.play(m)
	case wire.CloseBattle:
		s.stadium.close(m.Battle)
		return wire.Done{}, nil
	case wire.Choices:
		return s.choices(m)
	case wire.Rewards:
		return s.rewards(m)
	case wire.Evaluate:
		return s.evaluate(m)
	}
	return nil, wire.ErrGarbled
}

// end makes [Serve] or [Run] return, and never does so itself: not even what a student's code has deferred may run.
func (s *server) end(why error) {
	s.ended <- why
	select {}
}

// receive and send end the worker if the parent has gone.
func (s *server) receive() wire.Message {
	m, err := s.stream.Receive()
	if err != nil {
		s.end(nil)
	}
	return m
}

func (s *server) send(m wire.Message) {
	s.sending.Lock()
	defer s.sending.Unlock()
	if s.stream.Send(m) != nil {
		s.end(nil)
	}
}

// request asks the parent for an A.
func request[A any](s *server, m wire.Message) A {
	s.send(m)
	reply, ok := s.receive().(A)
	if !ok {
		s.end(wire.ErrGarbled)
	}
	return reply
}

// abort reports a fault and ends the worker.
func (s *server) abort(err error, limit bool) {
	fault := faultOf(err)
	fault.Limit = limit
	if t := s.task.Load(); t != nil {
		fault.Board = t.board()
	}
	if s.sending.Lock(); s.stream != nil {
		_ = s.stream.Send(wire.Failed{Fault: wire.Fault(*fault), Ended: true})
	}
	s.end(fault)
}

// stop ends the worker for a mistake that lab has already put into words.
func (s *server) stop(sentence string) {
	var fault error = &worker.Fault{English: sentence, Spanish: sentence}
	if t := s.task.Load(); t != nil {
		fault = t.place(fault)
	}
	keep(true)
	s.abort(fault, false)
}

func faultOf(err error) *worker.Fault {
	if fault, ok := errors.AsType[*worker.Fault](err); ok {
		return fault
	}
	return worker.FaultOf(err)
}
