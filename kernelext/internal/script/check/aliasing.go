package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// An aliasing follows which variables outlast a move, and which may refer to memory that does.
type aliasing struct {
	*Program
	lasting, shared map[types.Object]bool
	// onlyListed says that a global is not lasting unless it is listed.
	onlyListed, changed bool
}

// stored returns the functions that setting up may leave in a variable, and notes what they capture.
func (a *aliasing) stored(root ast.Node) []ast.Node {
	var found []ast.Node
	called := map[ast.Node]bool{}
	for n := range ast.Preorder(root) {
		switch n := n.(type) {
		case *ast.CallExpr:
			called[a.calleeName(n)] = true
		case *ast.Ident:
			if !called[n] {
				for _, decl := range a.declarations(a.Info.Uses[n]) {
					found = append(found, decl)
					if receiver := decl.(*ast.FuncDecl).Recv; receiver != nil {
						a.shareAll(receiver)
					}
				}
			}
		case *ast.FuncLit:
			if !called[n] {
				found = append(found, n)
				a.noteCaptured(n)
			}
		}
	}
	return found
}

func (a *aliasing) noteCaptured(literal *ast.FuncLit) {
	for n := range ast.Preorder(literal) {
		if id, ok := n.(*ast.Ident); ok {
			if v, ok := a.Info.Uses[id].(*types.Var); ok && !v.IsField() && (v.Pos() < literal.Pos() || v.Pos() > literal.End()) {
				a.lasting[v] = true
			}
		}
	}
}

// calleeName returns the name that a call is made by, or else whatever it calls.
func (a *aliasing) calleeName(call *ast.CallExpr) ast.Expr {
	fun := ast.Unparen(call.Fun)
	if selector, ok := fun.(*ast.SelectorExpr); ok {
		return selector.Sel
	}
	return fun
}

func (a *aliasing) isLasting(o types.Object) bool {
	v, ok := o.(*types.Var)
	return ok && (a.lasting[v] || !a.onlyListed && v.Pkg() != nil && v.Parent() == v.Pkg().Scope())
}

// refers reports whether a value of type t can lead to memory outside itself.
func refers(t types.Type) bool {
	switch u := t.Underlying().(type) {
	case *types.Basic:
		return false
	case *types.Array:
		return refers(u.Elem())
	case *types.Struct:
		for field := range u.Fields() {
			if refers(field.Type()) {
				return true
			}
		}
		return false
	}
	return true
}

// leaks reports whether e's value may refer to lasting memory.
func (a *aliasing) leaks(e ast.Expr) bool {
	if t := a.Info.TypeOf(e); t == nil || !refers(t) {
		return false
	}
	return a.touches(e)
}

// touches reports whether e is made from lasting memory, or is a place in it.
func (a *aliasing) touches(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		o := a.Info.ObjectOf(e)
		return a.isLasting(o) || a.shared[o]
	case *ast.SelectorExpr:
		return a.touches(e.X) || a.touches(e.Sel)
	case *ast.IndexExpr:
		return a.touches(e.X)
	case *ast.SliceExpr:
		return a.touches(e.X)
	case *ast.StarExpr:
		return a.touches(e.X)
	case *ast.TypeAssertExpr:
		return a.touches(e.X)
	case *ast.UnaryExpr:
		return a.touches(e.X)
	case *ast.CompositeLit:
		return slices.ContainsFunc(e.Elts, func(element ast.Expr) bool {
			if pair, ok := element.(*ast.KeyValueExpr); ok {
				return a.leaks(pair.Key) || a.leaks(pair.Value)
			}
			return a.leaks(element)
		})
	case *ast.CallExpr:
		if t, ok := a.underlying(e).(*types.Slice); ok && !refers(t.Elem()) {
			switch types.ExprString(e.Fun) {
			case "slices.Clone", "slices.Concat":
				return false
			case "append":
				return a.leaks(e.Args[0])
			}
		}
		return a.touches(e.Fun) || slices.ContainsFunc(e.Args, a.leaks)
	case *ast.FuncLit:
		return has(e, func(n ast.Node) bool { id, ok := n.(*ast.Ident); return ok && a.touches(id) })
	}
	return false
}

// underlying is nil for what a compiled program takes from outside the library.
func (p *Program) underlying(e ast.Expr) types.Type {
	if t := p.Info.TypeOf(e); t != nil {
		return t.Underlying()
	}
	return nil
}

func (a *aliasing) share(o types.Object) {
	if o != nil && !a.shared[o] {
		a.shared[o], a.changed = true, true
	}
}

// shareAll marks the references that are declared or used in n.
func (a *aliasing) shareAll(n ast.Node) {
	for n := range ast.Preorder(n) {
		if id, ok := n.(*ast.Ident); ok {
			if v, ok := a.Info.ObjectOf(id).(*types.Var); ok && refers(v.Type()) {
				a.share(v)
			}
		}
	}
}

// writesLasting spreads the marks until they settle, and then looks for a write through one.
func (a *aliasing) writesLasting(code []ast.Node) bool {
	for a.changed = true; a.changed; {
		a.changed = false
		for _, root := range code {
			for n := range ast.Preorder(root) {
				a.spread(n)
			}
		}
	}
	return slices.ContainsFunc(code, func(root ast.Node) bool { return has(root, a.writes) })
}

func (a *aliasing) spread(n ast.Node) {
	flow := func(from []ast.Expr, to ...ast.Expr) {
		for _, e := range to {
			if e != nil && slices.ContainsFunc(from, a.leaks) {
				a.shareAll(e)
			}
		}
	}
	switch n := n.(type) {
	case *ast.AssignStmt:
		flow(n.Rhs, n.Lhs...)
	case *ast.ValueSpec:
		for _, name := range n.Names {
			flow(n.Values, name)
		}
	case *ast.RangeStmt:
		flow([]ast.Expr{n.X}, n.Key, n.Value)
	case *ast.CaseClause: // of a type switch
		a.share(a.Info.Implicits[n])
	case *ast.FuncDecl:
		if n.Body != nil && has(n.Body, func(n ast.Node) bool {
			s, ok := n.(*ast.ReturnStmt)
			return ok && slices.ContainsFunc(s.Results, a.leaks)
		}) ||
			n.Type.Results != nil && has(n.Type.Results, func(n ast.Node) bool { id, ok := n.(*ast.Ident); return ok && a.touches(id) }) {
			a.share(a.Info.Defs[n.Name])
		}
	case *ast.SelectorExpr:
		if s := a.Info.Selections[n]; s != nil && s.Kind() == types.MethodVal && a.touches(n.X) {
			for _, decl := range a.declarations(s.Obj()) {
				a.shareAll(decl.(*ast.FuncDecl).Recv)
			}
		}
	case *ast.CallExpr:
		if slices.ContainsFunc(n.Args, a.leaks) {
			a.shareParameters(n)
		}
	}
}

// shareParameters marks the parameters of whatever the call may reach.
func (a *aliasing) shareParameters(call *ast.CallExpr) {
	name, _ := a.calleeName(call).(*ast.Ident)
	switch o := a.Info.Uses[name].(type) {
	case *types.Builtin, *types.TypeName:
	case *types.Func:
		for _, decl := range a.declarations(o) {
			a.shareAll(decl.(*ast.FuncDecl).Type.Params)
		}
		for _, arg := range call.Args {
			if literal, ok := arg.(*ast.FuncLit); ok {
				a.shareAll(literal.Type.Params)
			}
		}
	default:
		for n := range ast.Preorder(a.File) {
			if t, ok := n.(*ast.FuncType); ok {
				a.shareAll(t.Params)
			}
		}
	}
}

// changers are the library's functions that change their first argument.
var changers = strings.Fields(`append copy clear delete Sort SortFunc SortStableFunc Reverse Insert Delete DeleteFunc
	Replace Compact CompactFunc AppendSeq Copy Slice SliceStable Stable Ints Float64s Strings Fprint Fprintf Fprintln As`)

func (a *aliasing) writes(n ast.Node) bool {
	through := func(e ast.Expr) bool {
		if id, ok := ast.Unparen(e).(*ast.Ident); ok {
			return a.isLasting(a.Info.Uses[id])
		}
		return e != nil && a.touches(e)
	}
	switch n := n.(type) {
	case *ast.AssignStmt:
		return slices.ContainsFunc(n.Lhs, through)
	case *ast.IncDecStmt:
		return through(n.X)
	case *ast.RangeStmt:
		return n.Tok == token.ASSIGN && (through(n.Key) || through(n.Value))
	case *ast.SelectorExpr: // a compiled method that takes a pointer, as strings.Builder's do
		if s := a.Info.Selections[n]; s != nil && s.Kind() == types.MethodVal && s.Obj().Pkg() != a.Package {
			_, byPointer := s.Obj().(*types.Func).Signature().Recv().Type().(*types.Pointer)
			return byPointer && a.touches(n.X)
		}
	case *ast.CallExpr:
		name, ok := a.calleeName(n).(*ast.Ident)
		return ok && len(n.Args) > 0 && a.Info.Uses[name] != nil && a.Info.Uses[name].Pkg() != a.Package && slices.Contains(changers, name.Name) && a.leaks(n.Args[0])
	}
	return false
}
