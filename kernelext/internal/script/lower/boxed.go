package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

// findBoxed marks the local variables that may outlive their turn in a frame:
// those that a closure uses, and those whose address is taken. Each time such a
// variable is declared it gets new memory, and the frame holds only a pointer.
func (p *program) findBoxed(file *ast.File) {
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncLit:
			p.boxOuter(n, n)
		case *ast.RangeStmt:
			if p.mayBeIterator(n.X) {
				p.boxOuter(n, n.Body) // the body becomes a closure
			}
		case *ast.UnaryExpr:
			if n.Op == token.AND {
				p.boxRoot(n.X)
			}
		case *ast.SliceExpr:
			p.boxHolder(n.X)
		case *ast.SelectorExpr:
			if s := p.Info.Selections[n]; s != nil && s.Kind() == types.MethodVal {
				if isPointer(s.Obj().(*types.Func).Signature().Recv().Type()) && !isPointer(s.Recv()) {
					p.boxRoot(n.X)
				}
			}
		}
		return true
	})
}

func isPointer(t types.Type) bool {
	_, ok := t.Underlying().(*types.Pointer)
	return ok
}

// mayBeIterator also holds for a type parameter that only functions satisfy.
func (p *program) mayBeIterator(e ast.Expr) bool {
	return holdsKind[*types.Signature](p.Info.TypeOf(e))
}

// holdsKind reports whether t's underlying type is a T, or may be one once type parameters are filled in.
func holdsKind[T types.Type](t types.Type) bool {
	switch u := t.Underlying().(type) {
	case T:
		return true
	case *types.Union:
		for term := range u.Terms() {
			if holdsKind[T](term.Type()) {
				return true
			}
		}
	case *types.Interface:
		for embedded := range u.EmbeddedTypes() {
			if holdsKind[T](embedded) {
				return true
			}
		}
	}
	return false
}

// boxOuter marks the variables that are used in body but declared outside of within.
func (p *program) boxOuter(within, body ast.Node) {
	mark := func(n ast.Node) bool {
		if id, ok := n.(*ast.Ident); ok {
			if v, ok := p.Info.Uses[id].(*types.Var); ok && (v.Pos() < within.Pos() || v.Pos() >= within.End()) {
				p.boxed[v] = true
			}
		}
		return true
	}
	ast.Inspect(body, mark)
	if loop, ok := within.(*ast.RangeStmt); ok && loop.Tok == token.ASSIGN {
		ast.Inspect(loop, mark)
	}
}

// boxHolder marks the variable that holds e, if e is an array.
func (p *program) boxHolder(e ast.Expr) {
	if holdsKind[*types.Array](p.Info.TypeOf(e)) {
		p.boxRoot(e)
	}
}

// boxRoot marks the variable whose own memory e is part of, if there is one.
func (p *program) boxRoot(e ast.Expr) {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if v, ok := p.Info.Uses[e].(*types.Var); ok {
			p.boxed[v] = true
		}
	case *ast.SelectorExpr:
		if s := p.Info.Selections[e]; s != nil && !isPointer(s.Recv()) {
			p.boxRoot(e.X)
		}
	case *ast.IndexExpr:
		p.boxHolder(e.X)
	}
}
