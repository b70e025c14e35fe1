package worker

import (
	"context"
	"errors"
	"io"

	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Program is Go source with a func main. It may use all of lab.
type Program struct {
	// Name is the file that faults name, unless Source has //line directives.
	Name, Source string
	// Dir is the working folder; if empty, this process's.
	Dir string
	// Env is added to the environment, as NAME=value.
	Env  []string
	Lang message.Lang
	// Seed seeds math/rand.
	Seed uint64
	// Cell marks a notebook cell, which has no step budget and may have unused imports.
	Cell bool
	// Scratch, if set, makes it a program that is being graded: lab may use no file
	// outside that folder, and checks only the exercise in the variable called Exercise.
	Scratch, Exercise string
	// Start, if not nil, starts the worker in place of a [Process] with Dir, Env and Lang.
	Start Starter
}

// Run runs a program in a fresh worker, which it kills if ctx is cancelled. The
// program's views go to screen and its prints to stdout, in order. What stops
// the program comes back as a [*Fault].
func Run(ctx context.Context, p Program, screen display.Screen, stdout io.Writer) error {
	err := run(ctx, p, screen, stdout)
	if err != nil && ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

func run(ctx context.Context, p Program, screen display.Screen, stdout io.Writer) error {
	if !p.Cell && p.Scratch == "" && len(p.Source) > MaxSource {
		return tooBig(p.Name)
	}
	env := p.Env
	if p.Lang != "" {
		env = append([]string{"SAMUEL_LANG=" + string(p.Lang)}, env...)
	}
	if p.Start == nil {
		p.Start = Process(p.Dir, env)
	}
	w, err := connect(ctx, p.Start)
	if err != nil {
		return err
	}
	defer w.stop()
	request := wire.Run{Name: p.Name, Source: p.Source, Seed: p.Seed, Cell: p.Cell, Watched: screen.Watched(), Scratch: p.Scratch, Exercise: p.Exercise}
	_, err = ask[wire.Done](w, request, func(m wire.Message) (wire.Message, error) {
		switch m := m.(type) {
		case wire.Print:
			_, err := io.WriteString(stdout, m.Text)
			return nil, err
		case wire.Show:
			return wire.Done{}, screen.Show(display.Frame(m))
		case wire.Ask:
			line, err := display.AskUntil(ctx, screen, m.Prompt)
			if errors.Is(err, display.ErrNobody) {
				return wire.Typed{Nobody: true}, nil
			}
			return wire.Typed{Line: line}, err
		}
		return unexpected(m)
	})
	return err
}

func tooBig(name string) error { return message.Refusal("common.too-big", name, "256 KB") }
