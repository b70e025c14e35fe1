package front

import (
	"context"
	"strconv"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
	"github.com/samuel/samuel/kernelext/internal/kernel/prepare"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// adoptSetup gives the front and its cells the notebook's language and seed, before lab.Setup has run.
func (f *front) adoptSetup() error {
	f.host.Settings = prepare.Settings(f.host)
	return f.host.Notes.Remember(host.LanguageNote, []byte(f.host.Lang))
}

// seedVariables are how a compiled cell learns the seed.
func (f *front) seedVariables() []string {
	if !f.host.Seeded {
		return nil
	}
	return []string{"SAMUEL_SEED=" + strconv.FormatUint(f.host.Seed, 10)}
}

// prepare refuses a slip, or else has GoNB declare what a cell borrows from those above it, and says so.
func (f *front) prepare(ctx context.Context, r *run) error {
	removed := prepare.Removed(f.removed, r.cell)
	loan, err := prepare.Cell(f.host, prepare.Request{
		ID: prepare.CellID(r.request.Metadata), Text: r.code, Cell: r.cell, Memory: f.memory.Obey(r.cell.Commands...), Removed: removed,
	})
	if err != nil {
		return err
	}
	if text := loan.Text(); text != "" {
		borrowing := &run{request: r.request, code: text, cell: &cell.Cell{}, silent: true, next: f.memory.With(loan.Memory)}
		if err := f.run(ctx, borrowing); err != nil {
			return err
		}
		// If GoNB refuses the loan, the cell goes on without it, and is told what it lacks.
		if _, err := f.after(borrowing); err != nil {
			loan = prepare.Loan{}
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	if note := loan.Note(f.lang()); note != "" {
		v := view.Painter{Lang: f.lang()}.Note(note)
		f.show(r, "display_data", object{"data": object{"text/html": v.HTML, "text/plain": v.Text}, "metadata": object{}})
	}
	f.removed = removed
	return nil
}
