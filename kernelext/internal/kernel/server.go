package kernel

import (
	"context"
	"crypto/rand"
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/samuel/samuel/kernelext/internal/kernel/assist"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Server answers Jupyter's requests for one session. Those on the shell channel are
// served in order by one goroutine, which alone touches the session. The control channel
// has another, so that an interrupt gets through while a cell runs.
type Server struct {
	transport Transport
	// id marks the messages of this kernel.
	id string

	session   *Session
	assistant *assist.Assistant
	history   history
	banner    string
	// displayed holds the ids of the outputs that a later frame may replace.
	displayed map[string]bool

	requests, answers <-chan *request
	// overtaken are the requests that were already waiting when a cell failed.
	overtaken []*request
	// stopCell ends the latest cell, if it is still running.
	stopCell atomic.Pointer[context.CancelFunc]
}

// NewServer returns a server for a session. The sources are this module's, by their paths in it; completion reads lab's.
func NewServer(session *Session, sources fs.FS, t Transport) *Server {
	return &Server{
		transport: t, id: rand.Text(), session: session, assistant: assist.New(sources),
		banner: session.lang().Text("kernel.banner"), displayed: map[string]bool{},
	}
}

// Serve returns when a front end shuts the kernel down, or ctx is done.
func (s *Server) Serve(ctx context.Context) {
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	s.transport = Guard(ctx, s.transport, s.session.lang)
	s.requests, s.answers = s.receive(ctx, Shell), s.receive(ctx, Stdin)
	var control sync.WaitGroup
	control.Go(func() {
		for requests := s.receive(ctx, Control); ctx.Err() == nil; {
			select {
			case <-ctx.Done():
			case r := <-requests:
				s.serve(r, quit, s.answerControl)
			}
		}
	})
	s.serveShell(ctx, quit)
	control.Wait()
}

// receive delivers a channel's messages, and drops those that are malformed.
func (s *Server) receive(ctx context.Context, channel Channel) <-chan *request {
	arrived, requests := s.transport.Receive(channel), make(chan *request)
	go func() {
		for ctx.Err() == nil {
			select {
			case <-ctx.Done():
			case m := <-arrived:
				if r, ok := requestIn(m); ok {
					select {
					case <-ctx.Done():
					case requests <- r:
					}
				}
			}
		}
	}()
	return requests
}

func (s *Server) serveShell(ctx context.Context, quit func()) {
	answer := func(r *request) (object, error) { return s.answerShell(ctx, r) }
	abort := func(r *request) (object, error) {
		if r.Type == "execute_request" {
			return object{"status": "aborted", "execution_count": s.session.count}, nil
		}
		return answer(r)
	}
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case r := <-s.requests:
			s.serve(r, quit, answer)
		}
		for _, r := range s.overtaken {
			s.serve(r, quit, abort)
		}
		s.overtaken = nil
	}
}

// serve answers one request, between the busy and idle that front ends wait for.
func (s *Server) serve(r *request, quit func(), answer func(*request) (object, error)) {
	s.publish(r, "status", object{"execution_state": "busy"})
	reply, err := safely(r, answer)
	if err != nil {
		reply = errorContent(s.session.host.Lang.Explain(err))
		reply["status"] = "error"
	}
	if reply != nil {
		if reply["status"] == nil {
			reply["status"] = "ok"
		}
		msg, _ := s.compose(r.Channel, r, strings.TrimSuffix(r.Type, "_request")+"_reply", reply)
		s.transport.Send(msg)
	}
	s.publish(r, "status", object{"execution_state": "idle"})
	if r.Type == "shutdown_request" {
		quit()
	}
}

// safely keeps a fault in the kernel's own code from costing the student their agents.
func safely(r *request, answer func(*request) (object, error)) (reply object, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = message.Failure("kernel.bug", fmt.Sprint(cause))
		}
	}()
	return answer(r)
}

func (s *Server) publish(parent *request, kind string, content object) {
	msg, _ := s.compose(IOPub, parent, kind, content)
	s.transport.Send(msg)
}

// Interrupt ends the cell that is running, if any. Any goroutine may call it.
func (s *Server) Interrupt() {
	if stop := s.stopCell.Load(); stop != nil {
		(*stop)()
	}
}

func errorContent(sentence string) object {
	return object{"ename": "Error", "evalue": sentence, "traceback": strings.Split(sentence, "\n")}
}
