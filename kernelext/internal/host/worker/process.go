package worker

import (
	"cmp"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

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

// A process is a worker that speaks on its standard input and output.
type process struct {
	io.Reader
	io.Writer
	cmd      *exec.Cmd
	lastWord firstLine
	closing  sync.Once
}

// Process starts workers as processes, in the folder dir and with env added to their environment.
func Process(dir string, env []string) Starter {
	return func() (Conn, error) {
		path, err := executable()
		if err != nil {
			return nil, err
		}
		p := &process{cmd: exec.Command(path, "worker")}
		p.cmd.Dir, p.cmd.Stderr, p.cmd.WaitDelay = dir, &p.lastWord, time.Second
		p.cmd.Env = append(p.cmd.Environ(), env...)
		if p.Writer, err = p.cmd.StdinPipe(); err != nil {
			return nil, err
		}
		if p.Reader, err = p.cmd.StdoutPipe(); err != nil {
			return nil, err
		}
		if err := p.cmd.Start(); err != nil {
			return nil, message.Failure("worker.start", path, err.Error())
		}
		return p, nil
	}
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
