package check

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// Traits reads the code that a function can reach, for what an audit cannot see by
// replaying it: chance that is not the board's, and memory kept between calls.
// It may suspect an innocent program, but not clear a guilty one.
func (p *Program) Traits(function string) (random, memory bool) {
	var initialisers []ast.Node
	for _, step := range p.Info.InitOrder {
		initialisers = append(initialisers, step.Rhs)
	}
	for _, decl := range p.File.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && f.Name.Name == "init" {
			initialisers = append(initialisers, f)
		}
	}
	setup := p.reachable(initialisers)
	// Setting up runs once, but the functions that it stores may run at every move.
	roots := p.declarations(p.Package.Scope().Lookup(function))
	a := aliasing{Program: p, lasting: map[types.Object]bool{}, shared: map[types.Object]bool{}}
	for _, n := range setup {
		roots = append(roots, a.stored(n)...)
	}
	moving := p.reachable(roots)
	for _, n := range slices.Concat(setup, moving) {
		random = random || has(n, p.isRandom)
	}
	return random, a.writesLasting(moving) || p.writesTable(setup, moving)
}

func has(root ast.Node, wanted func(ast.Node) bool) bool {
	for n := range ast.Preorder(root) {
		if wanted(n) {
			return true
		}
	}
	return false
}

// declarations finds a function; for a method, every one of that name, since an interface may lead to any.
func (p *Program) declarations(o types.Object) []ast.Node {
	var found []ast.Node
	fn, ok := o.(*types.Func)
	for _, decl := range p.File.Decls {
		if f, isFunc := decl.(*ast.FuncDecl); ok && isFunc && f.Name.Name == fn.Name() && (f.Recv != nil) == (fn.Signature().Recv() != nil) {
			found = append(found, f)
		}
	}
	return found
}

// calledByLibrary are the methods that fmt, sort and errors may call.
var calledByLibrary = strings.Fields("String GoString Error Format Write Len Less Swap Is Unwrap")

func (p *Program) reachable(roots []ast.Node) []ast.Node {
	found := slices.Clone(roots)
	add := func(n ast.Node) {
		if !slices.Contains(found, n) {
			found = append(found, n)
		}
	}
	for _, decl := range p.File.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && f.Recv != nil && slices.Contains(calledByLibrary, f.Name.Name) {
			add(f)
		}
	}
	for read := 0; read < len(found); {
		read++ // the list grows as it is read
		for n := range ast.Preorder(found[read-1]) {
			if id, ok := n.(*ast.Ident); ok {
				for _, decl := range p.declarations(p.Info.Uses[id]) {
					add(decl)
				}
			}
		}
	}
	return found
}

func (p *Program) isRandom(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.RangeStmt: // a map's order differs every time
		switch p.underlying(n.X).(type) {
		case *types.Map, *types.Interface: // a type parameter may be a map
			return true
		}
	case *ast.Ident:
		if f, ok := p.Info.Uses[n].(*types.Func); ok && f.Pkg() != nil {
			path := f.Pkg().Path()
			return strings.HasPrefix(path, "math/rand") ||
				path == "time" && slices.Contains([]string{"Now", "Since", "Until"}, f.Name()) ||
				path == "maps" && slices.Contains([]string{"All", "Keys", "Values"}, f.Name())
		}
	}
	return false
}
