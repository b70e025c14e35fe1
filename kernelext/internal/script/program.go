package script

import (
	"math"
	"time"

	"github.com/samuel/samuel/kernelext/internal/host/bridge"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/internal/script/check"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
	"github.com/samuel/samuel/kernelext/lab"
)

// run runs a whole program or a notebook's cell.
func (s *server) run(m wire.Run) error {
	p, err := check.Check(m.Name, m.Source, true)
	if err != nil {
		return err
	}
	if err := p.Require("main"); err != nil {
		return err
	}
	if err := s.compile(p, m.Seed, "main"); err != nil {
		return err
	}
	b := forProgram
	switch {
	case m.Cell:
		b, s.room = unlimited, math.MaxInt // the kernel hides a flood
	case m.Scratch != "":
		s.room = 0 // the grader reads only the checks
	default:
		s.room, s.whenFull = programOutput, "\n"+message.Detect().Text("worker.full", programOutput>>20)+"\n"
	}
	bridge.Confine(m.Scratch)
	display.Use(screen{s, m.Watched})
	if _, err := s.call(s.code.Init, b, nil); err != nil {
		return err
	}
	if v := s.code.Variables[m.Exercise]; v != nil {
		official := v.Value.Interface().(lab.Exercise)
		bridge.Official = map[string]any{official.Name: official}
	}
	_, err = s.call(s.code.Entries["main"], b, nil)
	return err
}

// A screen passes lab's views and questions to the parent.
type screen struct {
	*server
	watched bool
}

func (s screen) Show(f display.Frame) error {
	if _, _, isCheck := view.ReadCheck(f.HTML); !isCheck && !f.Interim && !s.fits(len(f.Text)) {
		return nil
	}
	request[wire.Done](s.server, wire.Show(f))
	return nil
}

// Ask stops the clock while the person thinks.
func (s screen) Ask(prompt string) (string, error) {
	running := *s.task.Load()
	left, paused := time.Until(running.deadline), running
	paused.clock = 0
	s.task.Store(&paused)
	reply := request[wire.Typed](s.server, wire.Ask{Prompt: prompt})
	running.deadline = time.Now().Add(left)
	s.task.Store(&running)
	if reply.Nobody {
		return "", display.ErrNobody
	}
	return reply.Line, nil
}

func (s screen) Watched() bool { return s.watched }

func (s screen) Stop(sentence string) {
	s.abort(s.task.Load().place(&worker.Fault{English: sentence, Spanish: sentence}), false)
}
