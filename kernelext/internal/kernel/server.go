package kernel

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/signal"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/go-zeromq/zmq4"

	"github.com/samuel/samuel/kernelext/internal/kernel/assist"
	"github.com/samuel/samuel/kernelext/internal/process"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A server answers Jupyter for one session. The shell's requests are served in
// order by one goroutine, which alone touches the session. The control socket has
// another, so that an interrupt gets through while a cell runs.
type server struct {
	wire
	shell, control, stdin, heartbeat zmq4.Socket
	iopub                            *publisher
	opened                           []io.Closer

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

// Serve runs a kernel on the sockets that a Jupyter connection file names. It
// returns when Jupyter shuts it down, its parent process ends, or ctx is done.
// The interrupt signal only stops the running cell.
//
// The sources are this module's, by their paths in it; completion reads lab's.
func Serve(ctx context.Context, connectionFile string, sources fs.FS, o Options) error {
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	process.OnParentExit(ctx, quit)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt)
	defer signal.Stop(signals)

	c, err := readConnection(connectionFile)
	if err != nil {
		return err
	}
	session, err := NewSession(o)
	if err != nil {
		return err
	}
	s := &server{
		wire:      wire{key: []byte(c.Key), session: rand.Text()},
		opened:    []io.Closer{session},
		session:   session,
		assistant: assist.New(sources),
		banner:    o.Lang.Text("kernel.banner"),
		displayed: map[string]bool{},
	}
	defer s.close()
	if err := s.listen(c); err != nil {
		return err
	}
	s.requests, s.answers = s.receive(ctx, s.shell), s.receive(ctx, s.stdin)
	go s.echoHeartbeat()
	var control sync.WaitGroup
	control.Go(func() { s.serveControl(ctx, signals, quit) })
	s.serveShell(ctx, quit)
	control.Wait()
	return nil
}

func (s *server) listen(c connection) error {
	failed := func(port int, err error) error {
		return message.Failure("kernel.listen", c.endpoint(port), err.Error())
	}
	var err error
	if s.iopub, err = newPublisher(c.address(c.IOPub)); err != nil {
		return failed(c.IOPub, err)
	}
	s.opened = append(s.opened, s.iopub)
	for i, socket := range []*zmq4.Socket{&s.shell, &s.control, &s.stdin, &s.heartbeat} {
		port := []int{c.Shell, c.Control, c.Stdin, c.Heartbeat}[i]
		*socket = zmq4.NewRouter(context.Background(), zmq4.WithLogger(log.New(io.Discard, "", 0)))
		s.opened = append(s.opened, *socket)
		if err := (*socket).Listen(c.endpoint(port)); err != nil {
			return failed(port, err)
		}
	}
	return nil
}

func (s *server) close() {
	for _, c := range s.opened {
		_ = c.Close() // nobody is left to tell
	}
}

// receive delivers a socket's messages, and drops those that are badly signed.
func (s *server) receive(ctx context.Context, socket zmq4.Socket) <-chan *request {
	requests := make(chan *request)
	go func() {
		for {
			msg, err := socket.Recv()
			if err != nil {
				return
			}
			if r, ok := s.unpack(msg.Frames); ok {
				select {
				case requests <- r:
				case <-ctx.Done():
				}
			}
		}
	}()
	return requests
}

func (s *server) echoHeartbeat() {
	for {
		msg, err := s.heartbeat.Recv()
		if err != nil {
			return
		}
		_ = s.heartbeat.Send(msg) // whoever asked may have left
	}
}

func (s *server) serveControl(ctx context.Context, signals <-chan os.Signal, quit func()) {
	requests := s.receive(ctx, s.control)
	for {
		select {
		case <-ctx.Done():
			return
		case <-signals:
			s.interrupt()
		case r := <-requests:
			s.serve(s.control, r, quit, s.answerControl)
		}
	}
}

func (s *server) serveShell(ctx context.Context, quit func()) {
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
			s.serve(s.shell, r, quit, answer)
		}
		for _, r := range s.overtaken {
			s.serve(s.shell, r, quit, abort)
		}
		s.overtaken = nil
	}
}

// serve answers one request, between the busy and idle that front ends wait for.
func (s *server) serve(socket zmq4.Socket, r *request, quit func(), answer func(*request) (object, error)) {
	s.publish(r, "status", object{"execution_state": "busy"})
	reply, err := safely(r, answer)
	if err != nil {
		reply = errorContent(s.session.options.Lang.Explain(err))
		reply["status"] = "error"
	}
	if reply != nil {
		if reply["status"] == nil {
			reply["status"] = "ok"
		}
		msg, _ := s.pack(r.route, r, strings.TrimSuffix(r.Type, "_request")+"_reply", reply)
		_ = socket.Send(msg) // whoever asked may have left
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

func (s *server) publish(parent *request, kind string, content object) {
	msg, _ := s.pack([][]byte{[]byte(kind)}, parent, kind, content)
	s.iopub.send(msg)
}

func (s *server) interrupt() {
	if stop := s.stopCell.Load(); stop != nil {
		(*stop)()
	}
}

func (r *request) decode(content any) error {
	if err := json.Unmarshal(r.content, content); err != nil {
		return message.Refusal("kernel.request", err.Error())
	}
	return nil
}

func errorContent(sentence string) object {
	return object{"ename": "Error", "evalue": sentence, "traceback": strings.Split(sentence, "\n")}
}
