package front

import (
	"context"
	"regexp"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
)

// before comes before GoNB sees a cell. An error is the cell's whole answer.
func (f *front) before(ctx context.Context, r *run) (err error) {
	if f.lost && !r.silent {
		f.lost = false
		f.print(r, "stdout", f.lang().Text("front.died")+"\n")
	}
	// GoNB would crash on a command that is empty, and pass over code that stands beside %%.
	if r.cell, err = cell.Parse(f.count, cell.Common(r.code)); err != nil {
		return err
	}
	if err := f.prepare(ctx, r); err != nil {
		return err
	}
	f.memory = f.memory.Obey(r.cell.Commands...)
	if r.next = f.memory; r.cell.HasGo() {
		r.source, r.next, r.slip = f.memory.Compose(r.cell)
	}
	return nil
}

// withoutEmptyCommands blanks the lines that crash GoNB even when it is only asked for help. The cursor keeps its place.
func withoutEmptyCommands(code string) string {
	return regexp.MustCompile(`(?m)^[%!][ \t]+$`).ReplaceAllStringFunc(code, func(line string) string { return strings.Repeat(" ", len(line)) })
}
