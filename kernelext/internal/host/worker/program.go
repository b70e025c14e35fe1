package worker

import (
	"context"
	"errors"
	"io"
	"io/fs"

	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
)

// Run runs a program in a fresh worker, which it kills if ctx is cancelled. The worker asks
// h for all that it needs, one thing at a time. What stops the program comes back as a [*Fault].
func Run(ctx context.Context, p host.Program, h host.Host) error {
	if err := CheckSize(p.Code()); err != nil && !p.Cell && !p.Graded {
		return err
	}
	w, err := connect(ctx, h.Start)
	if err == nil {
		defer w.stop()
		request := wire.Run{Program: p, Settings: h.Settings, Watched: h.Screen.Watched()}
		_, err = ask[wire.Done](w, request, func(m wire.Message) (wire.Message, error) { return serve(ctx, h, m) })
		h.EndTraining(ctx.Err() != nil)
	}
	if err != nil && ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

// serve does what a worker asks of the host.
func serve(ctx context.Context, h host.Host, m wire.Message) (wire.Message, error) {
	switch m := m.(type) {
	case wire.Print:
		_, err := io.WriteString(h.Stdout, m.Text)
		return nil, err
	case wire.Show:
		return wire.Done{}, h.Screen.Show(display.Frame(m))
	case wire.Ask:
		line, err := display.AskUntil(ctx, h.Screen, m.Prompt)
		if errors.Is(err, display.ErrNobody) {
			return wire.Typed{Nobody: true}, nil
		}
		return wire.Typed{Line: line}, err
	case wire.ReadFile:
		data, err := h.Files.Read(m.Path, m.Limit)
		return withError(wire.Stored{Data: data}, err), nil
	case wire.ListFiles:
		listing, err := h.Files.List(m.Path)
		return withError(wire.Stored{Listing: listing}, err), nil
	case wire.WriteFile:
		return withError(wire.Stored{}, h.Files.Write(m.Path, m.Data)), nil
	case wire.RemoveFile:
		return withError(wire.Stored{}, h.Files.Remove(m.Path)), nil
	case wire.Recall:
		return wire.Stored{Data: h.Notes.Recall(m.Name)}, nil
	case wire.Remember:
		return withError(wire.Stored{}, h.Notes.Remember(m.Name, m.Data)), nil
	}
	return unexpected(m)
}

// withError keeps the type of the errors that lab tells apart, and of any other the sentence.
func withError(s wire.Stored, err error) wire.Stored {
	if e, ok := errors.AsType[*files.Error](err); ok && e.Cause == nil {
		s.Refused = e
	} else if e, ok := errors.AsType[*fs.PathError](err); ok && errors.Is(e, fs.ErrNotExist) {
		s.Missing, s.Path = true, e.Path
	} else if err != nil {
		s.Fault = (*wire.Fault)(FaultOf(err))
	}
	return s
}

// ErrorIn returns the error that the parent's host gave, or nil.
func ErrorIn(s wire.Stored) error {
	switch {
	case s.Refused != nil:
		return s.Refused
	case s.Missing:
		return &fs.PathError{Op: "open", Path: s.Path, Err: fs.ErrNotExist}
	case s.Fault != nil:
		return (*Fault)(s.Fault)
	}
	return nil
}
