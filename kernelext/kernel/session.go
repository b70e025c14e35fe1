// Package kernel is the built-in Jupyter kernel.
package kernel

import (
	"context"
	"errors"
	"io"
	"os"

	"github.com/samuel/samuel/kernelext/display"
	"github.com/samuel/samuel/kernelext/message"
)

// Options say where and how a session's cells run.
type Options struct {
	// Dir is the cells' working folder; if empty, this process's.
	Dir  string
	Lang message.Lang
	// Env is added to the environment of every cell, as NAME=value.
	Env []string
}

// A Session runs one notebook's cells, one at a time.
type Session struct{ folder string }

// NewSession starts a session that remembers nothing yet.
func NewSession(Options) (*Session, error) {
	folder, err := os.MkdirTemp("", "samuel-session-")
	return &Session{folder}, err
}

// Execute runs one cell. Its views go to screen and its prints to stdout.
func (s *Session) Execute(ctx context.Context, cell string, screen display.Screen, stdout io.Writer) error {
	return errors.ErrUnsupported
}

// Close removes the session's folder, and with it the agents.
func (s *Session) Close() error { return os.RemoveAll(s.folder) }
