package lesson

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/kernel"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// The cell tags that Jupyter's own runners honour.
const (
	mayFailTag = "raises-exception"
	skipTag    = "skip-execution"
)

// RunOptions say how a notebook is run.
type RunOptions struct {
	// Dir is the cells' working folder; if empty, this process's.
	Dir string
	// Lang is for a notebook that does not state its language.
	Lang message.Lang
	// Settings give the seed and the referee.
	Settings host.Settings
	// CellTime, if not zero, is how long one cell may take.
	CellTime time.Duration
	// Ran, if not nil, is called after each cell.
	Ran func()
}

// Runnable counts the cells that [Notebook.Run] executes.
func (nb *Notebook) Runnable() (cells int) {
	for _, c := range nb.Cells {
		if c.runs() {
			cells++
		}
	}
	return cells
}

func (c Cell) runs() bool {
	return c.Kind == Code && strings.TrimSpace(c.Source) != "" && !c.tagged(skipTag)
}

// Run executes the code cells in order on the built-in kernel, with nobody
// there, and replaces their outputs. As Jupyter's "Run all" does, it stops at the
// first cell that fails; that cell's outputs then end with the error.
func (nb *Notebook) Run(ctx context.Context, o RunOptions) (err error) {
	if lang, stated := nb.Lang(); stated {
		o.Lang = lang
	}
	h := host.Desktop(o.Dir, o.Settings)
	h.Lang, h.Unattended = o.Lang, true
	session := kernel.NewSession(h, o.Dir)
	defer func() { err = errors.Join(err, session.Close()) }()

	var queue []int
	for i := range nb.Cells {
		cell := &nb.Cells[i]
		cell.Outputs, cell.Count = nil, 0
		if cell.runs() {
			queue = append(queue, i)
		}
	}
	var screen recorder
	for done, i := range queue {
		cell := &nb.Cells[i]
		cell.Count = done + 1
		err := execute(ctx, session, cell.Source, &screen, o.CellTime)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		cell.Outputs, cell.StoodIn = screen.take()
		if err != nil {
			cell.Outputs = append(cell.Outputs, errorOutput(o.Lang.Explain(err)))
			if !cell.tagged(mayFailTag) {
				return &cellFailure{cell.Count, err}
			}
		}
		if o.Ran != nil {
			o.Ran()
		}
	}
	return nil
}

// A cellFailure is the error that ended a run, and the count of the cell that was running.
type cellFailure struct {
	count int
	cause error
}

func (f *cellFailure) Explain(l message.Lang) string {
	return l.Text("lesson.run.failed", f.count, f.cause)
}
func (f *cellFailure) Error() string { return f.Explain(message.English) }
func (f *cellFailure) Refused() bool { return false }
func (f *cellFailure) Unwrap() error { return f.cause }

func execute(ctx context.Context, session *kernel.Session, source string, screen *recorder, limit time.Duration) error {
	if limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, limit)
		defer cancel()
	}
	err := session.Execute(ctx, source, screen, screen)
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return message.Failure("lesson.run.too-long", limit.String())
	}
	return err
}
