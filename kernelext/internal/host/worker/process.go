// Package worker runs students' code in a process of its own, so that an endless
// loop or a huge allocation costs that process and nothing else. This is the
// parent's side, and uses only the standard library because lab imports it. The
// worker's side is package script.
package worker

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"time"

	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// The limits of a script's size and its worker's memory, in bytes, and of the depth of its calls.
const (
	MaxSource = 256 << 10
	MaxMemory = 256 << 20
	MaxDepth  = 10_000
)

// greetingTime is how long a program has to show that it is a worker.
const greetingTime = 30 * time.Second

var self atomic.Bool

// UseSelf declares that this executable is the worker when it is run with the
// argument "worker". Otherwise $SAMUEL_WORKER names the one that is.
func UseSelf() { self.Store(true) }

func executable() (string, error) {
	if self.Load() {
		return os.Executable()
	}
	if path := os.Getenv("SAMUEL_WORKER"); path != "" {
		return path, nil
	}
	return "", message.Failure("worker.missing")
}

// A process is a running worker.
type process struct {
	cmd      *exec.Cmd
	in       io.Writer
	out      *bufio.Reader
	lastWord firstLine
	ended    bool
}

func start(ctx context.Context, dir string, env []string) (*process, error) {
	path, err := executable()
	if err != nil {
		return nil, err
	}
	p := &process{cmd: exec.CommandContext(ctx, path, "worker")}
	p.cmd.Dir, p.cmd.Stderr, p.cmd.WaitDelay = dir, &p.lastWord, time.Second
	p.cmd.Env = append(p.cmd.Environ(), env...)
	if p.in, err = p.cmd.StdinPipe(); err != nil {
		return nil, err
	}
	out, err := p.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := p.cmd.Start(); err != nil {
		return nil, cmp.Or(ctx.Err(), message.Failure("worker.start", path, err.Error()))
	}
	p.out = bufio.NewReader(out)
	patience := time.AfterFunc(greetingTime, func() { _ = p.cmd.Process.Kill() })
	defer patience.Stop()
	if _, err := io.WriteString(p.in, wire.Greeting); err != nil || !wire.Greeted(p.out) {
		p.stop()
		return nil, cmp.Or(ctx.Err(), message.Failure("worker.version", path))
	}
	return p, nil
}

// A handler deals with what a worker sends before its answer. It returns the reply, if one is due.
type handler func(*wire.Message) (*wire.Message, error)

// ask sends a request and returns the worker's Done.
func (p *process) ask(request *wire.Message, handle handler) (*wire.Message, error) {
	for {
		if request != nil {
			// A worker that has ended may have said why, so the read decides.
			_ = wire.Write(p.in, request)
		}
		m, err := wire.Read(p.out)
		if err != nil {
			p.stop()
			return nil, p.death()
		}
		switch m.Kind {
		case wire.Done:
			return m, nil
		case wire.Failed:
			fault, ended := faultIn(m)
			if ended {
				p.stop()
			}
			return nil, fault
		}
		if request, err = handle(m); err != nil {
			p.stop()
			return nil, err
		}
	}
}

func (p *process) stop() {
	if !p.ended {
		p.ended = true
		_ = p.cmd.Process.Kill()
		_ = p.cmd.Wait() // it reports the kill
	}
}

// death says why a worker ended without a word. Compiled code, such as fmt on a list
// that holds itself, meets the limits only when Go's runtime ends the process.
func (p *process) death() *Fault {
	line, _, _ := strings.Cut(string(p.lastWord), "\n")
	f := FaultOf(message.Failure("worker.died", cmp.Or(line, p.cmd.ProcessState.String())))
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

// A firstLine keeps the start of what is written to it.
type firstLine []byte

func (l *firstLine) Write(text []byte) (int, error) {
	*l = append(*l, text[:min(len(text), 200-len(*l))]...)
	return len(text), nil
}
