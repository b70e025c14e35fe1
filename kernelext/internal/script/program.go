package script

import (
	"context"
	"math"
	"time"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/script/check"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
	"github.com/samuel/samuel/kernelext/lab"
)

// Run runs a whole program or a notebook's cell in this process, which has room for one at a time.
// What stops it comes back as a [*worker.Fault]. If ctx ends or a limit is met, the student's code may
// still be running, and the caller must exit. [worker.Run] does the same in a worker, which it kills.
func Run(ctx context.Context, p host.Program, h host.Host) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s := &server{ended: make(chan error, 1)}
	go s.watch(ctx, func() {})
	go func() { s.ended <- s.safely(func() error { return s.run(p, h) }) }()
	select {
	case err := <-s.ended:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *server) run(p host.Program, h host.Host) error {
	checked, err := check.Source(p.Code(), true)
	if err != nil {
		return err
	}
	if err := checked.Require("main"); err != nil {
		return err
	}
	h.Screen = screen{h.Screen, s}
	if err := s.compile(checked, h, p.Seed, "main"); err != nil {
		return err
	}
	b, run := forProgram, host.Current()
	switch {
	case p.Cell:
		b, s.room = unlimited, math.MaxInt // the kernel hides a flood
	case p.Graded:
		s.room, run.Exercises = 0, map[string]any{} // the grader reads only the checks
	default:
		s.room, s.whenFull = programOutput, "\n"+h.Lang.Text("worker.full", programOutput>>20)+"\n"
	}
	defer keep(true)
	if _, err := s.call(s.code.Init, b, nil); err != nil {
		return err
	}
	if v := s.code.Variables[p.Exercise]; v != nil {
		official := v.Value.Interface().(lab.Exercise)
		run.Exercises = map[string]any{official.Name: official}
	}
	_, err = s.call(s.code.Entries["main"], b, nil)
	return err
}

// keep has lab store what the program has changed.
func keep(now bool) {
	if run := host.Current(); run.Keep != nil {
		run.Keep(now)
	}
}

// A screen is the host's, within a program's limits.
type screen struct {
	display.Screen
	server *server
}

func (s screen) Show(f display.Frame) error {
	keep(false)
	if _, _, isCheck := view.ReadCheck(f.HTML); !isCheck && !f.Interim && !s.server.fits(len(f.Text)) {
		return nil
	}
	return s.Screen.Show(f)
}

// Ask stops the clock while the person thinks.
func (s screen) Ask(prompt string) (string, error) {
	keep(true)
	running := *s.server.task.Load()
	left, paused := time.Until(running.deadline), running
	paused.clock = 0
	s.server.task.Store(&paused)
	line, err := s.Screen.Ask(prompt)
	running.deadline = time.Now().Add(left)
	s.server.task.Store(&running)
	return line, err
}
