package cell

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"hash/crc32"
	"path"
	"strconv"
	"strings"
)

// A Kind is a sort of declaration. A program lists them in this order.
type Kind int

// The kinds.
const (
	Import Kind = iota
	Type
	Const
	Var
	Func
)

// String returns the keyword that declares the kind.
func (k Kind) String() string { return [...]string{"import", "type", "const", "var", "func"}[k] }

// A declaration is the smallest piece of Go that can be remembered or replaced.
// It has several names if they cannot be parted: a group of constants, which
// iota counts through, or variables set by one call.
type declaration struct {
	kind  Kind
	names []string
	text  string
	// offsets says where in text each constant of a group is named.
	offsets []int
	// The text starts at line, and its code, after any comment, at codeLine.
	cell, line, codeLine int
}

// header is the line that makes a cell a Go file.
const header = "package main\n"

// A reader cuts a parsed cell into declarations.
type reader struct {
	cell  int
	text  string
	file  *token.File
	found []declaration
}

func (c *Cell) declarations() ([]declaration, error) {
	files := token.NewFileSet()
	text := header + c.goText()
	parsed, err := parser.ParseFile(files, "", text, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	r := &reader{cell: c.number, text: text, file: files.File(parsed.Pos())}
	for _, decl := range parsed.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			r.function(decl)
		case *ast.GenDecl:
			r.group(decl)
		}
	}
	return r.found, nil
}

func (r *reader) source(n ast.Node) string {
	return r.text[r.file.Offset(n.Pos()):r.file.Offset(n.End())]
}

// add records code that stands where the node does. It keeps the comment, which is the code's help.
func (r *reader) add(kind Kind, doc *ast.CommentGroup, at ast.Node, code string, names ...string) *declaration {
	line := r.file.PositionFor(at.Pos(), false).Line - 1
	d := declaration{kind: kind, text: code, cell: r.cell, line: line, codeLine: line}
	if doc != nil {
		comment := r.source(doc) + "\n"
		d.text, d.line = comment+code, max(1, line-strings.Count(comment, "\n"))
	}
	for _, name := range names {
		if name != "_" {
			d.names = append(d.names, name)
		}
	}
	if len(d.names) == 0 {
		// Named after its text, so that running a cell again does not add a copy.
		d.names = []string{fmt.Sprintf("_~%08x", crc32.ChecksumIEEE([]byte(code)))}
	}
	r.found = append(r.found, d)
	return &r.found[len(r.found)-1]
}

func (r *reader) function(f *ast.FuncDecl) {
	name, code := f.Name.Name, r.source(f)
	if f.Recv != nil && len(f.Recv.List) > 0 {
		receiver, _, _ := strings.Cut(r.source(f.Recv.List[0].Type), "[")
		name = strings.Trim(receiver, "*() ") + "." + name
	} else if strings.HasPrefix(name, "init_") {
		// A notebook can hold several init functions only if each has a name.
		code = strings.Replace(code, name, "init", 1)
	}
	r.add(Func, f.Doc, f, code, name)
}

func (r *reader) group(g *ast.GenDecl) {
	if g.Tok == token.CONST {
		r.constants(g)
		return
	}
	doc := func(own *ast.CommentGroup) *ast.CommentGroup {
		if g.Lparen.IsValid() {
			return own
		}
		return g.Doc
	}
	for _, spec := range g.Specs {
		switch spec := spec.(type) {
		case *ast.ImportSpec:
			r.add(Import, nil, spec, "import "+r.source(spec), importName(spec))
		case *ast.TypeSpec:
			r.add(Type, doc(spec.Doc), spec, "type "+r.source(spec), spec.Name.Name)
		case *ast.ValueSpec:
			r.variables(doc(spec.Doc), spec)
		}
	}
}

func importName(spec *ast.ImportSpec) string {
	importPath, _ := strconv.Unquote(spec.Path.Value) // the parser has checked the quotes
	switch {
	case spec.Name == nil:
		return path.Base(strings.TrimSuffix(importPath, "/v2"))
	case spec.Name.Name == ".":
		return ".~" + importPath
	}
	return spec.Name.Name
}

func (r *reader) variables(doc *ast.CommentGroup, spec *ast.ValueSpec) {
	names := identifiers(spec.Names)
	if len(names) == 1 || len(spec.Values) > 0 && len(spec.Values) != len(names) {
		r.add(Var, doc, spec, "var "+r.source(spec), names...)
		return
	}
	for i, name := range names {
		code, at := "var "+name, ast.Node(spec)
		if spec.Type != nil {
			code += " " + r.source(spec.Type)
		}
		if len(spec.Values) > 0 {
			code, at = code+" = "+r.source(spec.Values[i]), spec.Values[i]
		}
		r.add(Var, doc, at, code, name)
	}
}

func (r *reader) constants(g *ast.GenDecl) {
	var named []*ast.Ident
	for _, spec := range g.Specs {
		for _, name := range spec.(*ast.ValueSpec).Names {
			if name.Name != "_" {
				named = append(named, name)
			}
		}
	}
	d := r.add(Const, g.Doc, g, r.source(g), identifiers(named)...)
	for _, name := range named {
		d.offsets = append(d.offsets, len(d.text)-int(g.End()-name.Pos()))
	}
}

func identifiers(idents []*ast.Ident) []string {
	names := make([]string, len(idents))
	for i, ident := range idents {
		names[i] = ident.Name
	}
	return names
}
