// Package check reads a student's Go as the compiler would, adds the imports that
// it lacks, and explains its first mistake in a beginner's terms.
package check

import (
	"cmp"
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/script/library"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Program is source that Go accepts.
type Program struct {
	File    *ast.File
	Package *types.Package
	// Info covers File and the library's generic code.
	Info    *types.Info
	Library *library.Library

	fset *token.FileSet
	// source is what was parsed: the student's text, after any package clause that had to be added.
	source string
	added  int
}

const packageClause = "package main;"

func newProgram(source string) *Program {
	return &Program{fset: token.NewFileSet(), source: source, Info: &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Instances: map[*ast.Ident]types.Instance{},
		Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		Implicits: map[ast.Node]types.Object{}, Selections: map[*ast.SelectorExpr]*types.Selection{},
	}}
}

// Check checks source, whose faults will call it name. Only with wholeLab may it use more of lab than the board.
func Check(name, source string, wholeLab bool) (*Program, error) {
	p := newProgram(source)
	if tokens := scan(source, 1); len(tokens) == 0 || tokens[0].kind != token.PACKAGE {
		p.source, p.added = packageClause+source, len(packageClause)
	}
	var err error
	p.File, err = parser.ParseFile(p.fset, name, p.source, parser.SkipObjectResolution)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		first := slices.MinFunc(list, func(a, b *scanner.Error) int { return a.Pos.Offset - b.Pos.Offset })
		offset, cause := explainSyntax(p.source, first.Pos.Offset, first.Msg)
		return nil, p.Refuse(p.own().Pos(offset), cause)
	}
	p.File.Name.Name = "main"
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
	p.Package, _ = config.Check("main", p.fset, []*ast.File{p.File}, p.Info) // the errors are in found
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
	if at, cause := percentage(p.source, p.own().Offset(first.Pos)); cause != nil {
		return p.Refuse(p.own().Pos(at), cause)
	}
	if strings.HasSuffix(first.Msg, "(no value) used as value") {
		if at, cause := unfinished(p.source, p.own().Offset(first.Pos)); cause != nil {
			return p.Refuse(p.own().Pos(at), cause)
		}
	}
	for _, explain := range []func(types.Error) (token.Pos, error){p.explainOperand, p.explainCall, p.explainAssignment} {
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

// Files returns the student's file and the library's generic ones.
func (p *Program) Files() []*ast.File { return append(slices.Clip(p.Library.Files), p.File) }

// Name is what the source's faults call it.
func (p *Program) Name() string { return p.own().Name() }

func (p *Program) own() *token.File { return p.fset.File(1) }

// Owns reports whether pos lies in the student's file.
func (p *Program) Owns(pos token.Pos) bool { return pos.IsValid() && int(pos) <= 1+len(p.source) }

// Place returns a fault that says what cause says, and quotes the line at pos.
func (p *Program) Place(pos token.Pos, cause error) *worker.Fault {
	f := worker.FaultOf(cause)
	if !p.Owns(pos) {
		return f
	}
	at := p.own().Position(pos)
	start := max(p.added, strings.LastIndexByte(p.source[:at.Offset], '\n')+1)
	f.Source, _, _ = strings.Cut(p.source[start:], "\n")
	f.File, f.Line, f.Column = at.Filename, at.Line, at.Offset-start+1
	return f
}

// Refuse is [Program.Place] for a fault that keeps the program from starting.
func (p *Program) Refuse(pos token.Pos, cause error) error {
	f := p.Place(pos, cause)
	f.Compile = true
	return f
}
