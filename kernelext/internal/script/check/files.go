package check

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const packageClause = "package main;"

// An ownFile is one of the student's.
type ownFile struct {
	*token.File
	syntax *ast.File
	// source is what was parsed: the student's text, after the bytes of any package clause that had to be added.
	source string
	added  int
}

// parse adds a file to the program, or as much of it as can be read.
func (p *Program) parse(name, text string) (err error) {
	f := ownFile{source: text}
	if tokens := scan(text, 1); len(tokens) == 0 || tokens[0].kind != token.PACKAGE {
		f.source, f.added = packageClause+text, len(packageClause)
	}
	base := p.fset.Base()
	f.syntax, err = parser.ParseFile(p.fset, name, f.source, parser.SkipObjectResolution)
	f.File, f.syntax.Name.Name = p.fset.File(token.Pos(base)), "main"
	p.own = append(p.own, f)
	p.File.Decls, p.File.Imports = append(p.File.Decls, f.syntax.Decls...), append(p.File.Imports, f.syntax.Imports...)
	return err
}

// syntax returns the student's files one by one, since each has its own imports.
func (p *Program) syntax() (files []*ast.File) {
	for _, f := range p.own {
		files = append(files, f.syntax)
	}
	return files
}

// Files returns the library's generic files and [Program.File].
func (p *Program) Files() []*ast.File { return append(slices.Clip(p.Library.Files), p.File) }

// Name is that of the source's file or folder.
func (p *Program) Name() string { return p.name }

// Owns reports whether pos lies in one of the student's files.
func (p *Program) Owns(pos token.Pos) bool {
	last := p.own[len(p.own)-1]
	return pos.IsValid() && int(pos) <= last.Base()+last.Size()
}

// fileAt returns the student's file that holds pos, or the nearest.
func (p *Program) fileAt(pos token.Pos) ownFile {
	for _, f := range slices.Backward(p.own) {
		if int(pos) >= f.Base() {
			return f
		}
	}
	return p.own[0]
}

// textFrom returns the rest of a file.
func (p *Program) textFrom(pos token.Pos) string {
	f := p.fileAt(pos)
	return f.source[f.Offset(pos):]
}

// Place returns a fault that says what cause says, and quotes the line at pos.
func (p *Program) Place(pos token.Pos, cause error) *worker.Fault {
	f := worker.FaultOf(cause)
	if !p.Owns(pos) {
		return f
	}
	file := p.fileAt(pos)
	at := file.Position(pos)
	start := max(file.added, strings.LastIndexByte(file.source[:at.Offset], '\n')+1)
	f.Source, _, _ = strings.Cut(file.source[start:], "\n")
	f.File, f.Line, f.Column = at.Filename, at.Line, at.Offset-start+1
	return f
}

// Refuse is [Program.Place] for a fault that keeps the program from starting.
func (p *Program) Refuse(pos token.Pos, cause error) error {
	f := p.Place(pos, cause)
	f.Compile = true
	return f
}

// explainTwice is for a name that another file has declared too.
func (p *Program) explainTwice(e types.Error) (token.Pos, error) {
	name, twice := strings.CutSuffix(e.Msg, " redeclared in this block")
	other := p.Package.Scope().Lookup(name)
	if !twice || other == nil || p.fileAt(other.Pos()).File == p.fileAt(e.Pos).File {
		return 0, nil
	}
	if inner := p.Package.Scope().Innermost(e.Pos); inner != nil && inner.Lookup(name) != nil {
		return 0, nil // two locals, which only share the other file's name
	}
	return e.Pos, message.Refusal("folder.twice", name, filepath.Base(p.fileAt(other.Pos()).Name()))
}
