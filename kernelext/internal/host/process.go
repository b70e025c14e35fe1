package host

import (
	"cmp"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Starter starts a worker: a process or Web Worker in which students' code can do no harm.
type Starter func() (Conn, error)

// A Conn leads to a running worker. Close kills that worker and wakes a blocked
// Read or Write. Any goroutine may call it, any number of times.
type Conn interface {
	io.ReadWriteCloser
	// Name says what was started, such as a program's path.
	Name() string
	// Death says, after Close, how the worker ended: the first line of its last words, if it had any.
	Death() string
}

// Self is the [Starter] of a program that is its own worker, when it is run with the argument "worker".
func Self() (Conn, error) { return startSelf((*exec.Cmd).Start) }

// Background is [Self] at a low priority, for work that nobody is waiting for.
func Background() (Conn, error) { return startSelf(startLow) }

func startSelf(start func(*exec.Cmd) error) (Conn, error) {
	path, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return startProcess(path, start)
}

// A process is a worker that speaks on its standard input and output.
type process struct {
	io.Reader
	io.Writer
	cmd      *exec.Cmd
	lastWord firstLine
	closing  sync.Once
}

func startProcess(path string, start func(*exec.Cmd) error) (_ Conn, err error) {
	if path == "" {
		return nil, message.Failure("worker.missing")
	}
	p := &process{cmd: exec.Command(path, "worker")}
	p.cmd.Stderr, p.cmd.WaitDelay = &p.lastWord, time.Second
	if p.Writer, err = p.cmd.StdinPipe(); err != nil {
		return nil, err
	}
	if p.Reader, err = p.cmd.StdoutPipe(); err != nil {
		return nil, err
	}
	if err := start(p.cmd); err != nil {
		return nil, message.Failure("worker.start", path, err.Error())
	}
	return p, nil
}

func (p *process) Name() string { return p.cmd.Path }

func (p *process) Close() error {
	p.closing.Do(func() {
		_ = p.cmd.Process.Kill()
		_ = p.cmd.Wait() // it reports the kill
	})
	return nil
}

func (p *process) Death() string {
	line, _, _ := strings.Cut(string(p.lastWord), "\n")
	return cmp.Or(line, p.cmd.ProcessState.String())
}

// A firstLine keeps the start of what is written to it.
type firstLine []byte

func (l *firstLine) Write(text []byte) (int, error) {
	*l = append(*l, text[:min(len(text), 200-len(*l))]...)
	return len(text), nil
}
