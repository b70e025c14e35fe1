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
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
	"github.com/samuel/samuel/kernelext/internal/process"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Options say where and how a session's cells run.
type Options struct {
	// Dir is the cells' working folder; if empty, this process's.
	Dir string
	// Lang is the language until a cell chooses one with lab.Setup.
	Lang message.Lang
	// Env is added to the environment of every cell, as NAME=value.
	Env []string
}

// A Session runs one notebook's cells, one at a time.
type Session struct {
	options Options
	// folder is where lab keeps the agents from cell to cell.
	folder string
	memory cell.Memory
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

// NewSession starts a session that remembers nothing yet.
func NewSession(o Options) (*Session, error) {
	folder, err := os.MkdirTemp("", "samuel-session-")
	if err != nil {
		return nil, err
	}
	o.Env = append(slices.Clip(o.Env), "SAMUEL_SESSION="+folder)
	return &Session{options: o, folder: folder}, nil
}

// Execute runs one cell. Its views go to screen and its prints to stdout. Errors
// number the cells from 1, in the order of the calls.
func (s *Session) Execute(ctx context.Context, cell string, screen display.Screen, stdout io.Writer) error {
	s.count++
	return s.run(ctx, cell, outlets{screen, stdout, stdout})
}

// Folder is where lab keeps the agents between cells.
func (s *Session) Folder() string { return s.folder }

// Close ends what the cells left running, and removes the session's folder, and with it the agents.
func (s *Session) Close() error {
	s.jobs.Close()
	return os.RemoveAll(s.folder)
}

func (s *Session) run(ctx context.Context, text string, out outlets) error {
	c, err := cell.Parse(s.count, text)
	if err != nil {
		return err
	}
	for _, command := range c.Commands {
		if err := s.obey(ctx, command, out); err != nil {
			return err
		}
	}
	if !c.HasGo() {
		return nil
	}
	source, next, err := s.memory.Compose(c)
	if err != nil {
		return err
	}
	program := worker.Program{
		Name:   fmt.Sprintf("Cell[%d]", s.count),
		Source: source,
		Dir:    s.options.Dir,
		Env:    s.options.Env,
		Lang:   s.lang(),
		Seed:   rand.Uint64(),
		Cell:   true,
	}
	err = worker.Run(ctx, program, out.screen, out.stdout)
	if fault, ok := errors.AsType[*worker.Fault](err); !ok || !fault.Compile {
		s.memory = next
	}
	return err
}

// lang is the language that lab.Setup last chose, or else that of the options.
func (s *Session) lang() message.Lang {
	code, _ := os.ReadFile(filepath.Join(s.folder, "language")) // none until a cell chooses
	if lang, err := message.Parse(string(code)); err == nil {
		return lang
	}
	return s.options.Lang
}
