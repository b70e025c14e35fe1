// Package display sends a view to whoever is looking, and reads their answer
// back: GoNB through its pipes, the built-in kernel through the worker, or a terminal.
package display

import (
	"context"
	"errors"
)

// A Frame is one output in its two forms.
type Frame struct {
	// ID, if set, names the output: a later frame with the same ID replaces it.
	ID   string
	HTML string
	Text string
	// Interim marks a frame that another is about to replace. A screen that
	// cannot replace outputs skips it.
	Interim bool
}

// ErrNobody is returned by [Screen.Ask] when no person is there to answer.
var ErrNobody = errors.New("nobody is there to answer")

// A Screen is where a cell's or a program's views go.
type Screen interface {
	// Show adds a frame, or replaces the earlier one with its ID.
	Show(Frame) error
	// Ask waits for one line from the person, typed or clicked.
	Ask(prompt string) (string, error)
	// Watched reports whether a person sees frames being replaced, so that an
	// animation is worth its time.
	Watched() bool
}

// AskUntil gives up on the person's answer when ctx is cancelled.
func AskUntil(ctx context.Context, screen Screen, prompt string) (string, error) {
	type answer struct {
		line string
		err  error
	}
	answered := make(chan answer, 1)
	go func() {
		line, err := screen.Ask(prompt)
		answered <- answer{line, err}
	}()
	select {
	case a := <-answered:
		return a.line, a.err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}
