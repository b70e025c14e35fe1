package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/script/machine"
)

// statements writes a list. Whatever follows a statement that may jump away is paid for only if it is reached.
func (f *function) statements(list []ast.Stmt) {
	for i, s := range list {
		f.statement(s, nil)
		switch s.(type) {
		case *ast.AssignStmt, *ast.DeclStmt, *ast.ExprStmt, *ast.IncDecStmt:
		default:
			f.block(list[i+1:])
			return
		}
	}
}

func (f *function) block(list []ast.Stmt) {
	if len(list) > 0 {
		f.chargedUnlessSmall(func() { f.statements(list) })
	}
}

// statement writes s, which may be nil. If s has a label, name is that.
func (f *function) statement(s ast.Stmt, name *types.Label) {
	if s != nil {
		f.statementAt(s, func() { f.dispatch(s, name) })
	}
}

func (f *function) dispatch(s ast.Stmt, name *types.Label) {
	switch s := s.(type) {
	case *ast.BlockStmt:
		f.statements(s.List)
	case *ast.ExprStmt:
		f.expressionStatement(s.X)
	case *ast.DeclStmt:
		f.declaration(s.Decl.(*ast.GenDecl))
	case *ast.IncDecStmt:
		f.hoist(s.X)
		op := map[token.Token]token.Token{token.INC: token.ADD, token.DEC: token.SUB}[s.Tok]
		f.update(s.TokPos, s.X, op, f.literal(constant.MakeInt64(1), f.typeOf(s.X)))
	case *ast.AssignStmt:
		f.hoist(s.Lhs...)
		f.hoistEach(s.Rhs, func(i int) types.Type { return f.typeOf(s.Lhs[i]) })
		if s.Tok == token.ASSIGN || s.Tok == token.DEFINE {
			f.assign(s.Lhs, func() []value { return f.rightSide(s.Rhs, len(s.Lhs)) })
		} else {
			f.update(s.TokPos, s.Lhs[0], s.Tok-token.ADD_ASSIGN+token.ADD, f.value(s.Rhs[0]))
		}
	case *ast.ReturnStmt:
		f.returnStatement(s)
	case *ast.IfStmt:
		f.ifStatement(s)
	case *ast.ForStmt:
		f.forStatement(s, name)
	case *ast.RangeStmt:
		f.rangeStatement(s, name)
	case *ast.SwitchStmt:
		f.switchStatement(s, name)
	case *ast.TypeSwitchStmt:
		f.typeSwitch(s, name)
	case *ast.LabeledStmt:
		name, _ := f.Info.Defs[s.Label].(*types.Label)
		f.place(f.labelOf(name))
		f.checked(s.Pos(), func() { f.statement(s.Stmt, name) })
	case *ast.BranchStmt:
		f.branchStatement(s)
	case *ast.DeferStmt:
		f.deferStatement(s)
	}
}

func (f *function) declaration(d *ast.GenDecl) {
	if d.Tok == token.TYPE && len(f.bindings) > 0 {
		f.refuse("script.refused.local-type")
	}
	for i := 0; d.Tok == token.VAR && i < len(d.Specs); i++ {
		spec := d.Specs[i].(*ast.ValueSpec)
		names := make([]ast.Expr, len(spec.Names))
		for i, name := range spec.Names {
			names[i] = name
		}
		f.hoist(spec.Values...)
		f.assign(names, func() []value {
			if len(spec.Values) > 0 {
				return f.rightSide(spec.Values, len(names))
			}
			zeros := make([]value, len(names))
			for i := range zeros {
				zeros[i] = f.zero(f.typeOf(spec.Type))
			}
			return zeros
		})
	}
}

// rightSide returns n values, from as many expressions or from one.
func (f *function) rightSide(list []ast.Expr, n int) []value {
	if len(list) == 1 {
		return f.values(list[0], n)
	}
	values := make([]value, n)
	for i, e := range list {
		values[i] = f.value(e)
	}
	return values
}

// assign sets or declares each of left. With several, every operand is read before anything changes.
func (f *function) assign(left []ast.Expr, right func() []value) {
	values := right()
	targets, declared := make([]value, len(left)), make([]*types.Var, len(left))
	for i, e := range left {
		if id, ok := e.(*ast.Ident); ok && id.Name != "_" {
			declared[i], _ = f.Info.Defs[id].(*types.Var)
		}
		if declared[i] == nil {
			targets[i] = f.target(e)
		}
		if len(left) > 1 {
			targets[i], values[i] = f.pin(targets[i]), f.snapshot(values[i])
		}
	}
	for i, v := range values {
		if f.reach(left[i].Pos()); declared[i] != nil {
			f.declare(declared[i], v)
		} else {
			f.store(targets[i], v)
		}
	}
}

// update is x op= y.
func (f *function) update(at token.Pos, x ast.Expr, op token.Token, y value) {
	to := f.target(x)
	old := to
	if to.entry != nil {
		old = f.lookUp(at, to, false)[0]
	}
	f.store(to, f.binary(at, op, old, y, to.typ))
}

func (f *function) returnStatement(s *ast.ReturnStmt) {
	if len(s.Results) > 0 {
		f.hoistEach(s.Results, func(i int) types.Type { return f.bindings.apply(f.results[i].Type()) })
		values := f.rightSide(s.Results, len(f.results))
		for i := 0; len(values) > 1 && i < len(values); i++ {
			values[i] = f.snapshot(values[i])
		}
		for i, v := range values {
			f.store(f.variable(f.results[i]), v)
		}
	}
	if slices.Contains(f.entries, f.core) {
		f.operate(s.Pos(), machine.Mark, nil) // an answer that is refused is blamed on its return
	}
	f.jump(f.end)
}

func (f *function) ifStatement(s *ast.IfStmt) {
	otherwise, done := f.newLabel(), f.newLabel()
	f.statement(s.Init, nil)
	f.branch(s.Cond, false, otherwise)
	f.block(s.Body.List)
	if s.Else != nil {
		f.jump(done)
	}
	f.place(otherwise)
	if s.Else != nil {
		f.block([]ast.Stmt{s.Else})
	}
	f.place(done)
}
