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
func (s *server) run(m *wire.Message) error {
	p, err := check.Check(m.Text(), m.Text(), true)
	if err != nil {
		return err
	}
	if err := p.Require("main"); err != nil {
		return err
	}
	if err := s.compile(p, m.Uint(), "main"); err != nil {
		return err
	}
	b := forProgram
	isCell, scratch, exercise := m.Bool(), m.Text(), m.Text()
	switch {
	case isCell:
		b, s.room = unlimited, math.MaxInt // the kernel hides a flood
	case scratch != "":
		s.room = 0 // the grader reads only the checks
	default:
		s.room, s.whenFull = programOutput, "\n"+message.Detect().Text("worker.full", programOutput>>20)+"\n"
	}
	bridge.Confine(scratch)
	display.Use(screen{s, m.Bool()})
	if _, err := s.call(s.code.Init, b, nil); err != nil {
		return err
	}
	if v := s.code.Variables[exercise]; v != nil {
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
	s.request(wire.New(wire.Show).PutText(f.ID).PutText(f.HTML).PutText(f.Text).PutBool(f.Interim))
	return nil
}

// Ask stops the clock while the person thinks.
func (s screen) Ask(prompt string) (string, error) {
	running := *s.task.Load()
	left, paused := time.Until(running.deadline), running
	paused.clock = 0
	s.task.Store(&paused)
	reply := s.request(wire.New(wire.Ask).PutText(prompt))
	running.deadline = time.Now().Add(left)
	s.task.Store(&running)
	line, nobody := reply.Text(), reply.Bool()
	if nobody {
		return "", display.ErrNobody
	}
	return line, nil
}

func (s screen) Watched() bool { return s.watched }

func (s screen) Stop(sentence string) {
	s.abort(s.task.Load().place(&worker.Fault{English: sentence, Spanish: sentence}), false)
}
