package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

// hoist evaluates, from left to right, the parts of each expression that Go's
// compiler evaluates first: calls, && and ||, slicings and assertions. Variables
// are read only afterwards. The language leaves this order open, but a student
// who writes total + next() must see what the compiler would print.
func (f *function) hoist(list ...ast.Expr) {
	for _, e := range list {
		if e == nil || f.Info.Types[e].Value != nil || f.Info.Types[e].IsType() {
			continue
		}
		if !f.isEarly(e) {
			f.hoistParts(e)
			continue
		}
		if !isLogical(e) {
			f.hoistParts(e)
		}
		delete(f.hoisted, e)
		results := f.evaluate(e)
		for i, v := range results {
			if v.from == nil {
				results[i] = f.snapshot(v)
			}
		}
		f.hoisted[e] = results
	}
}

func isLogical(e ast.Expr) bool {
	binary, ok := e.(*ast.BinaryExpr)
	return ok && (binary.Op == token.LAND || binary.Op == token.LOR)
}

func (f *function) isEarly(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.CallExpr:
		if !f.Info.Types[e.Fun].IsType() {
			return true
		}
		from, to := f.typeOf(e.Args[0]), f.typeOf(e.Fun)
		_, toSlice := to.Underlying().(*types.Slice)
		return is(from, types.IsString) && toSlice || is(from, types.IsInteger) && is(to, types.IsString)
	case *ast.SliceExpr, *ast.TypeAssertExpr:
		return true
	}
	return isLogical(e)
}

// hoistParts hoists what is inside e, but not e.
func (f *function) hoistParts(e ast.Expr) {
	switch e := e.(type) {
	case *ast.ParenExpr:
		f.hoist(e.X)
	case *ast.SelectorExpr:
		f.hoist(e.X)
	case *ast.StarExpr:
		f.hoist(e.X)
	case *ast.UnaryExpr:
		f.hoist(e.X)
	case *ast.TypeAssertExpr:
		f.hoist(e.X)
	case *ast.BinaryExpr:
		f.hoist(e.X, e.Y)
	case *ast.IndexExpr:
		f.hoist(e.X, e.Index)
	case *ast.SliceExpr:
		f.hoist(e.X, e.Low, e.High, e.Max)
	case *ast.KeyValueExpr:
		f.hoist(e.Key, e.Value)
	case *ast.CompositeLit:
		f.hoist(e.Elts...)
	case *ast.CallExpr:
		f.hoist(e.Fun)
		f.hoist(e.Args...)
	}
}
