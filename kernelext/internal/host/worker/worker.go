// Package worker runs students' code in a process or Web Worker of its own, so that
// an endless loop or a huge allocation costs that worker and nothing else. This is
// the parent's side, and uses only the standard library because lab imports it. The
// worker's side is package script.
package worker

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// The limits of a script's files, of their size in all and its worker's memory, in bytes, and of the depth of its calls.
const (
	MaxFiles  = 100
	MaxSource = 256 << 10
	MaxMemory = 256 << 20
	MaxDepth  = 10_000
)

// greetingTime is how long a program has to show that it is a worker.
const greetingTime = 30 * time.Second

// A link is the conversation with one worker.
type link struct {
	conn   host.Conn
	stream *wire.Stream
	// release stops watching the context.
	release func() bool
	ended   bool
}

// connect starts a worker, which lasts until it is stopped or ctx is done. A nil start is [host.Self].
func connect(ctx context.Context, start host.Starter) (*link, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if start == nil {
		start = host.Self
	}
	conn, err := start()
	if err != nil {
		return nil, err
	}
	kill := func() { _ = conn.Close() }
	l := &link{conn: conn, release: context.AfterFunc(ctx, kill)}
	defer time.AfterFunc(greetingTime, kill).Stop()
	if l.stream, err = wire.Call(conn); err != nil {
		l.stop()
		return nil, cmp.Or(ctx.Err(), message.Failure("worker.version", conn.Name()))
	}
	return l, nil
}

// A handler deals with what a worker sends before its answer. It returns the reply, if one is due.
type handler func(wire.Message) (wire.Message, error)

// unexpected is the handler of a request that brings nothing but its answer.
func unexpected(wire.Message) (wire.Message, error) { return nil, wire.ErrGarbled }

// ask sends a request and waits for its answer, which is an A.
func ask[A any](l *link, request wire.Message, handle handler) (none A, _ error) {
	for {
		if request != nil {
			// A worker that has ended may have said why, so the read decides.
			_ = l.stream.Send(request)
		}
		m, err := l.stream.Receive()
		if err != nil {
			l.stop()
			return none, l.death()
		}
		switch m := m.(type) {
		case A:
			return m, nil
		case wire.Failed:
			if m.Ended {
				l.stop()
			}
			return none, (*Fault)(&m.Fault)
		case wire.Pulse:
			request = nil
		default:
			if request, err = handle(m); err != nil {
				l.stop()
				return none, err
			}
		}
	}
}

func (l *link) stop() {
	l.ended = true
	l.release()
	_ = l.conn.Close()
}

// death says why a worker ended without a word. Compiled code, such as fmt on a list
// that holds itself, meets the limits only when Go's runtime ends the process.
func (l *link) death() *Fault {
	line := l.conn.Death()
	f := FaultOf(message.Failure("worker.died", line))
	for sign, limit := range map[string]error{
		"stack exceeds": message.Failure("script.limit.depth", MaxDepth),
		"out of memory": message.Failure("script.limit.memory", MaxMemory>>20),
	} {
		if strings.Contains(line, sign) {
			f = FaultOf(limit)
			f.Limit = true
		}
	}
	return f
}
