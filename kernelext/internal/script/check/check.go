// Package check reads a student's Go as the compiler would, adds the imports that
// it lacks, and explains its first mistake in a beginner's terms.
package check

import (
	"cmp"
	"errors"
	"go/ast"
	"go/scanner"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/script/library"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Program is source that Go accepts.
type Program struct {
	// File has the declarations and imports of all the student's files, in order.
	File    *ast.File
	Package *types.Package
	// Info covers File and the library's generic code.
	Info    *types.Info
	Library *library.Library

	name string
	fset *token.FileSet
	// own are the student's files, which come first in fset.
	own []ownFile
}

func newProgram(name string) *Program {
	return &Program{name: name, fset: token.NewFileSet(), File: &ast.File{Name: ast.NewIdent("main")}, Info: &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Instances: map[*ast.Ident]types.Instance{},
		Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		Implicits: map[ast.Node]types.Object{}, Selections: map[*ast.SelectorExpr]*types.Selection{},
	}}
}

// Check is [Source] for one file, whose faults will call it name.
func Check(name, text string, wholeLab bool) (*Program, error) {
	return Source(host.OneFile(name, text), wholeLab)
}

// Source checks files as one package. Only with wholeLab may they use more of lab than the board.
func Source(source host.Source, wholeLab bool) (*Program, error) {
	p := newProgram(source.Name)
	for _, file := range source.Files {
		if list, ok := errors.AsType[scanner.ErrorList](p.parse(file.Name, file.Text)); ok {
			f := p.own[len(p.own)-1]
			first := slices.MinFunc(list, func(a, b *scanner.Error) int { return a.Pos.Offset - b.Pos.Offset })
			offset, cause := explainSyntax(f.source, first.Pos.Offset, first.Msg)
			return nil, p.Refuse(f.Pos(offset), cause)
		}
	}
	if err := cmp.Or(p.refuseBodiless(), p.refuseConcurrency(), p.refuseImports()); err != nil {
		return nil, err
	}
	p.addImports()
	p.Library = library.New(p.fset, p.Info, wholeLab)
	return p, p.checkTypes()
}

// typeErrors checks the types, and returns what the compiler would complain of, but for unused imports.
func (p *Program) typeErrors() (found []types.Error) {
	config := types.Config{Importer: p.Library, Error: func(err error) {
		e, _ := errors.AsType[types.Error](err)
		unusedImport := strings.Contains(e.Msg, "imported") && strings.HasSuffix(e.Msg, "and not used")
		if !strings.HasPrefix(e.Msg, "\t") && !unusedImport {
			found = append(found, e)
		}
	}}
	p.Package, _ = config.Check("main", p.fset, p.syntax(), p.Info) // the errors are in found
	return found
}

func (p *Program) checkTypes() error {
	found := p.typeErrors()
	if err := cmp.Or(p.refuseThousands(found), p.refuseFraction()); err != nil || len(found) == 0 {
		return err
	}
	// An unused variable is often only the result of another mistake.
	unused := func(e types.Error) bool { return e.Soft && strings.Contains(e.Msg, "not used") }
	if others := slices.DeleteFunc(slices.Clone(found), unused); len(others) > 0 {
		found = others
	}
	first := topmost(p.fset, found, func(e types.Error) token.Pos { return e.Pos })
	f := p.fileAt(first.Pos)
	if at, cause := percentage(f.source, f.Offset(first.Pos)); cause != nil {
		return p.Refuse(f.Pos(at), cause)
	}
	if strings.HasSuffix(first.Msg, "(no value) used as value") {
		if at, cause := unfinished(f.source, f.Offset(first.Pos)); cause != nil {
			return p.Refuse(f.Pos(at), cause)
		}
	}
	for _, explain := range []func(types.Error) (token.Pos, error){p.explainTwice, p.explainOperand, p.explainCall, p.explainAssignment} {
		if pos, cause := explain(first); cause != nil {
			return p.Refuse(pos, cause)
		}
	}
	return p.Refuse(first.Pos, p.explainType(first))
}

// topmost returns the fault that the student reads first. A cell's declarations come sorted
// by name, so the order in which they were written is only in their //line directives.
func topmost[F any](fset *token.FileSet, faults []F, pos func(F) token.Pos) F {
	first := slices.MinFunc(faults, func(a, b F) int { return cmp.Compare(pos(a), pos(b)) })
	for _, f := range faults {
		at, best := fset.Position(pos(f)), fset.Position(pos(first))
		if at.Filename == best.Filename && cmp.Or(at.Line-best.Line, at.Offset-best.Offset) < 0 {
			first = f
		}
	}
	return first
}

// refuseTopmost refuses the first of the places that have a fault, if there are any.
func (p *Program) refuseTopmost(places []token.Pos, cause error) error {
	if len(places) == 0 {
		return nil
	}
	return p.Refuse(topmost(p.fset, places, func(pos token.Pos) token.Pos { return pos }), cause)
}

func (p *Program) refuseConcurrency() error {
	var places []token.Pos
	for n := range ast.Preorder(p.File) {
		switch n.(type) {
		case *ast.GoStmt, *ast.ChanType, *ast.SelectStmt, *ast.SendStmt:
			places = append(places, n.Pos())
		}
	}
	return p.refuseTopmost(places, message.Refusal("script.refused.concurrency"))
}

func (p *Program) refuseBodiless() error {
	var places []token.Pos
	for _, decl := range p.File.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && f.Body == nil {
			places = append(places, f.End())
		}
	}
	return p.refuseTopmost(places, message.Refusal("script.syntax.no-brace"))
}
