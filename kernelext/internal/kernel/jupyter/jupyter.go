// Package jupyter puts a kernel on the ZeroMQ sockets by which Jupyter reaches a process.
// A [Client] is the other end of such sockets.
package jupyter

import (
	"context"
	"io"
	"io/fs"
	"log"
	"os"
	"os/signal"

	"github.com/go-zeromq/zmq4"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/kernel"
	"github.com/samuel/samuel/kernelext/internal/process"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Serve runs the built-in kernel on the sockets that a Jupyter connection file names. It
// returns when Jupyter shuts it down, its parent process ends, or ctx is done.
// The interrupt signal only stops the running cell.
//
// The sources are this module's, by their paths in it; completion reads lab's.
func Serve(ctx context.Context, connectionFile string, sources fs.FS, settings host.Settings) error {
	session := kernel.NewSession(host.Desktop("", settings), "")
	defer func() { _ = session.Close() }() // nobody is left to tell
	return Run(ctx, connectionFile, func(t kernel.Transport) Kernel { return kernel.NewServer(session, sources, t) })
}

// A Kernel answers what arrives on its transport.
type Kernel interface {
	// Serve returns when a front end shuts the kernel down, or ctx is done.
	Serve(ctx context.Context)
	// Interrupt ends the cell that is running, if any. Any goroutine may call it.
	Interrupt()
}

// Run is [Serve] for any kernel.
func Run(ctx context.Context, connectionFile string, on func(kernel.Transport) Kernel) error {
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
	s := &sockets{key: key(c.Key), done: ctx.Done(), routers: map[kernel.Channel]zmq4.Socket{}}
	defer s.close()
	if err := s.listen(c); err != nil {
		return err
	}
	go s.echoHeartbeat()
	server := on(s)
	go func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-signals:
				server.Interrupt()
			}
		}
	}()
	server.Serve(ctx)
	return nil
}

// heartbeat is the socket that only echoes, of which the kernel knows nothing.
const heartbeat kernel.Channel = "hb"

// sockets are a [kernel.Transport].
type sockets struct {
	key
	routers map[kernel.Channel]zmq4.Socket
	iopub   *publisher
	opened  []io.Closer
	done    <-chan struct{}
}

func (s *sockets) listen(c connection) error {
	failed := func(port int, err error) error {
		return message.Failure("kernel.listen", c.endpoint(port), err.Error())
	}
	var err error
	if s.iopub, err = newPublisher(c.address(c.IOPub)); err != nil {
		return failed(c.IOPub, err)
	}
	s.opened = append(s.opened, s.iopub)
	for channel, port := range map[kernel.Channel]int{kernel.Shell: c.Shell, kernel.Control: c.Control, kernel.Stdin: c.Stdin, heartbeat: c.Heartbeat} {
		socket := zmq4.NewRouter(context.Background(), zmq4.WithLogger(log.New(io.Discard, "", 0)))
		s.routers[channel], s.opened = socket, append(s.opened, socket)
		if err := socket.Listen(c.endpoint(port)); err != nil {
			return failed(port, err)
		}
	}
	return nil
}

func (s *sockets) close() {
	for _, c := range s.opened {
		_ = c.Close() // nobody is left to tell
	}
}

// Receive drops the messages that are badly signed.
func (s *sockets) Receive(channel kernel.Channel) <-chan kernel.Message {
	arrived := make(chan kernel.Message)
	go func() {
		for {
			msg, err := s.routers[channel].Recv()
			if err != nil {
				return
			}
			if m, ok := s.unpack(channel, msg.Frames); ok {
				select {
				case arrived <- m:
				case <-s.done:
				}
			}
		}
	}()
	return arrived
}

func (s *sockets) Send(m kernel.Message) {
	if m.Channel == kernel.IOPub {
		s.iopub.send(s.pack(m))
	} else {
		_ = s.routers[m.Channel].Send(s.pack(m)) // whoever asked may have left
	}
}

func (s *sockets) echoHeartbeat() {
	for {
		msg, err := s.routers[heartbeat].Recv()
		if err != nil {
			return
		}
		_ = s.routers[heartbeat].Send(msg) // whoever asked may have left
	}
}
