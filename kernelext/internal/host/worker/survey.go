package worker

import (
	"cmp"
	"context"
	"errors"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
)

// A Surveyor outlines Go files in a worker, which it starts when it first needs one.
type Surveyor struct {
	Context context.Context
	Start   host.Starter

	worker *link
}

// Outline reads a file without running it. One that defeats the worker has an empty outline.
func (s *Surveyor) Outline(text string) (outline wire.Outline, err error) {
	if s.worker == nil || s.worker.ended {
		if s.worker, err = connect(s.Context, s.Start); err != nil {
			return outline, err
		}
	}
	outline, err = ask[wire.Outline](s.worker, wire.Survey{Text: text}, unexpected)
	if _, theirs := errors.AsType[*Fault](err); theirs {
		err = nil
	}
	return outline, cmp.Or(s.Context.Err(), err)
}

// Close ends the worker.
func (s *Surveyor) Close() {
	if s.worker != nil {
		s.worker.stop()
	}
}
