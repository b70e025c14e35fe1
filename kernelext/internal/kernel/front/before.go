package front

import (
	"context"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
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
	return f.spareValue(r)
}

// spareValue refuses the like of var x = 0,25. Go would too, but GoNB drops the 25 before Go can see it.
func (f *front) spareValue(r *run) error {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", r.source, parser.SkipObjectResolution)
	if err != nil {
		return nil // GoNB reports bad syntax
	}
	for n := range ast.Preorder(file) {
		if v, ok := n.(*ast.ValueSpec); ok && len(v.Values) > len(v.Names) {
			at := list(r.source).place(files.PositionFor(v.Pos(), false).Line)
			_, err := f.check(r)
			if fault, ok := errors.AsType[*worker.Fault](err); ok && !fault.Unsupported && fault.Line == at.line {
				return fault
			}
			return at.fault(message.Failure("front.values"))
		}
	}
	return nil
}

// withoutEmptyCommands blanks the lines that crash GoNB even when it is only asked for help. The cursor keeps its place.
func withoutEmptyCommands(code string) string {
	return regexp.MustCompile(`(?m)^[%!][ \t]+$`).ReplaceAllStringFunc(code, func(line string) string { return strings.Repeat(" ", len(line)) })
}
