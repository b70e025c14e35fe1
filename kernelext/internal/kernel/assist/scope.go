package assist

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/kernel/cell"
)

// namesBetween returns every name that could be written between two parts of a cell.
func (a *Assistant) namesBetween(memory cell.Memory, before, after string) []Name {
	source, ok := mend(memory, before, after)
	if !ok {
		return nil
	}
	files := a.library.files
	file, err := parser.ParseFile(files, "", source, parser.ParseComments|parser.SkipObjectResolution)
	defer files.RemoveFile(files.File(file.FileStart))
	if err != nil {
		return nil
	}
	importLab(file)
	info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}}
	main := a.library.check("main", []*ast.File{file}, info)

	var objects []types.Object
	ast.Inspect(file, func(n ast.Node) bool {
		if s, ok := n.(*ast.SelectorExpr); ok && s.Sel.Name == marker {
			objects = members(info, s.X)
			return false
		}
		if ident, ok := n.(*ast.Ident); ok && ident.Name == marker {
			objects = visible(main, ident.Pos())
		}
		return true
	})
	own := docs{}
	own.collect(file)
	var names []Name
	seen := map[string]bool{marker: true, "_": true, "main": true}
	for _, o := range objects {
		if !seen[o.Name()] && (o.Exported() || o.Pkg() == main || o.Pkg() == nil) {
			seen[o.Name()] = true
			names = append(names, describe(o, main, own[o.Pos()]+a.library.docs[o.Pos()]))
		}
	}
	return names
}

// importLab adds the import that students need not type. If they did, the checker ignores this one.
func importLab(file *ast.File) {
	spec := &ast.ImportSpec{Path: &ast.BasicLit{Kind: token.STRING, Value: strconv.Quote(module + labFolder)}}
	file.Decls = append(file.Decls, &ast.GenDecl{Tok: token.IMPORT, Specs: []ast.Spec{spec}})
}

// visible lists what is in scope at pos, innermost first.
func visible(main *types.Package, pos token.Pos) []types.Object {
	var objects []types.Object
	innermost := main.Scope().Innermost(pos)
	for scope := innermost; scope != nil; scope = scope.Parent() {
		for _, name := range scope.Names() {
			if _, o := innermost.LookupParent(name, pos); o != nil {
				objects = append(objects, o)
			}
		}
	}
	return objects
}

// members lists what can follow x and a dot.
func members(info *types.Info, x ast.Expr) []types.Object {
	var objects []types.Object
	if ident, ok := x.(*ast.Ident); ok {
		if imported, ok := info.Uses[ident].(*types.PkgName); ok {
			scope := imported.Imported().Scope()
			for _, name := range scope.Names() {
				objects = append(objects, scope.Lookup(name))
			}
			return objects
		}
	}
	t := info.TypeOf(x)
	if t == nil {
		return nil
	}
	for _, receiver := range []types.Type{t, types.NewPointer(t)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			objects = append(objects, method.Obj())
		}
	}
	return append(objects, fields(t, map[*types.Struct]bool{})...)
}

// fields includes those of embedded structs, which may embed each other in a ring.
func fields(t types.Type, seen map[*types.Struct]bool) []types.Object {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	s, ok := t.Underlying().(*types.Struct)
	if !ok || seen[s] {
		return nil
	}
	seen[s] = true
	var own, promoted []types.Object
	for field := range s.Fields() {
		own = append(own, field)
		if field.Embedded() {
			promoted = append(promoted, fields(field.Type(), seen)...)
		}
	}
	return append(own, promoted...)
}

func describe(o types.Object, main *types.Package, doc string) Name {
	qualify := func(p *types.Package) string {
		if p == main {
			return ""
		}
		return p.Name()
	}
	name := Name{Text: o.Name(), Kind: "instance", Declaration: types.ObjectString(o, qualify), Doc: strings.TrimSpace(doc)}
	switch o := o.(type) {
	case *types.Func, *types.Builtin:
		name.Kind = "function"
	case *types.PkgName:
		name.Kind, name.Declaration = "module", "package "+o.Name()
	case *types.TypeName:
		name.Kind = "class"
		if o.Pkg() != nil && o.Pkg() != main {
			name.Declaration = "type " + o.Pkg().Name() + "." + o.Name() + exportedFields(o.Type(), qualify)
		}
	}
	return name
}

// exportedFields writes out as much of a library's struct as a student can use.
func exportedFields(t types.Type, qualify types.Qualifier) string {
	var lines string
	for _, field := range fields(t, map[*types.Struct]bool{}) {
		if field.Exported() {
			lines += "\t" + field.Name() + " " + types.TypeString(field.Type(), qualify) + "\n"
		}
	}
	if lines == "" {
		return ""
	}
	return " struct {\n" + lines + "}"
}
