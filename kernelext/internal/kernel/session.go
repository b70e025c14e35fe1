// Package kernel is the built-in Jupyter kernel. It runs the same notebooks as
// GoNB, by the rules in package cell, and needs no Go toolchain.
//
// A [Session] runs cells, each in a fresh worker process, so that nothing a cell
// does can reach the kernel. A [Server] answers Jupyter's requests for a session,
// over any [Transport]. Package jupyter has the one that uses sockets.
package kernel

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"os"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
	"github.com/samuel/samuel/kernelext/internal/kernel/prepare"
	"github.com/samuel/samuel/kernelext/internal/process"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Session runs one notebook's cells, one at a time.
type Session struct {
	// host is that of every cell, but for its screen and standard output.
	host host.Host
	// dir is where the ! lines run; scratch, once made, is where the !* lines do.
	dir, scratch string
	memory       cell.Memory
	// removed are the names that %rm has forgotten.
	removed []string
	// jobs runs the ! lines, and holds what they leave in the background.
	jobs process.Shell
	// count is the number shown beside the latest cell.
	count int
}

// outlets are where a cell's output goes.
type outlets struct {
	screen         display.Screen
	stdout, stderr io.Writer
}

// NewSession starts a session that has no declarations yet. Its shell lines run in dir; if empty, the working folder.
func NewSession(h host.Host, dir string) *Session {
	h.Settings = prepare.Settings(h)
	return &Session{host: h, dir: dir}
}

// Execute runs one cell. Its views go to screen and its prints to stdout. Errors
// number the cells from 1, in the order of the calls.
func (s *Session) Execute(ctx context.Context, cell string, screen display.Screen, stdout io.Writer) error {
	s.count++
	return s.run(ctx, "", cell, outlets{screen, stdout, stdout})
}

// Close ends what the shell lines left running, and removes their scratch folder.
func (s *Session) Close() error {
	s.jobs.Close()
	return os.RemoveAll(s.scratch)
}

// run runs a cell, which has an id in the notebook if the front end gave one.
func (s *Session) run(ctx context.Context, id, text string, out outlets) error {
	c, err := cell.Parse(s.count, text)
	if err != nil {
		return err
	}
	s.removed = prepare.Removed(s.removed, c)
	for _, command := range c.Commands {
		if err := s.obey(ctx, command, out); err != nil {
			return err
		}
	}
	if !c.HasGo() {
		return nil
	}
	if err := s.prepare(id, text, c, out.screen); err != nil {
		return err
	}
	source, next, err := s.memory.Compose(c)
	if err != nil {
		return err
	}
	h := s.host
	h.Screen, h.Stdout, h.Lang = out.screen, out.stdout, s.lang()
	err = worker.Run(ctx, host.Program{Name: c.Name(), Source: source, Seed: rand.Uint64(), Cell: true}, h)
	if fault, ok := errors.AsType[*worker.Fault](err); !ok || !fault.Compile {
		s.memory = next
	}
	return err
}

func (s *Session) lang() message.Lang { return s.host.Language() }
