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
	w, err := start(ctx, p.Dir, env)
	if err != nil {
		return err
	}
	defer w.stop()
	request := wire.New(wire.Run).PutText(p.Name).PutText(p.Source).PutUint(p.Seed).PutBool(p.Cell).
		PutText(p.Scratch).PutText(p.Exercise).PutBool(screen.Watched())
	_, err = w.ask(request, func(m *wire.Message) (*wire.Message, error) {
		switch m.Kind {
		case wire.Print:
			_, err := io.WriteString(stdout, m.Text())
			return nil, err
		case wire.Show:
			return wire.New(wire.Reply), screen.Show(display.Frame{ID: m.Text(), HTML: m.Text(), Text: m.Text(), Interim: m.Bool()})
		case wire.Ask:
			line, err := display.AskUntil(ctx, screen, m.Text())
			if errors.Is(err, display.ErrNobody) {
				return wire.New(wire.Reply).PutText("").PutBool(true), nil
			}
			return wire.New(wire.Reply).PutText(line).PutBool(false), err
		}
		return nil, nil
	})
	return err
}

func tooBig(name string) error { return message.Refusal("common.too-big", name, "256 KB") }
