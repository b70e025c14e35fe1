package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A flow is where the jumps of the function being written go.
type flow struct {
	results []*types.Var
	end     *label
	labels  map[*types.Label]*label
	// around are the loops and switches that the statement is inside, innermost last.
	around []breakable
	// exit is set in the body of a loop over an iterator, which is a function of its own.
	exit *exit
}

type breakable struct {
	name *types.Label
	// next is nil in a switch.
	done, next *label
}

// An exit is how a loop's body jumps out of its function: it leaves the number
// of the label in a variable, and asks the iterator to stop.
type exit struct {
	within *ast.BlockStmt
	chosen *types.Var
	labels []*label
}

func (f *function) jump(to *label) {
	if to.owner == f {
		f.emit(&line{target: to})
		return
	}
	if !slices.Contains(f.exit.labels, to) {
		f.exit.labels = append(f.exit.labels, to)
	}
	f.store(f.variable(f.exit.chosen), f.integer(1+slices.Index(f.exit.labels, to), intType))
	f.leave(f.truth(false))
}

// labelOf returns the label for a name, which belongs to whichever function the name's statement ends up in.
func (f *function) labelOf(name *types.Label) *label {
	if name == nil {
		return f.newLabel()
	}
	if f.labels[name] == nil {
		owner := f
		for owner.exit != nil && (name.Pos() < owner.exit.within.Pos() || name.Pos() >= owner.exit.within.End()) {
			owner = owner.parent
		}
		f.labels[name] = owner.newLabel()
	}
	return f.labels[name]
}

func (f *function) branchStatement(s *ast.BranchStmt) {
	name, _ := f.Info.Uses[s.Label].(*types.Label)
	if s.Tok == token.GOTO {
		f.jump(f.labelOf(name))
		return
	}
	for _, b := range slices.Backward(f.around) {
		switch {
		case name != nil && name != b.name:
		case s.Tok == token.BREAK:
			f.jump(b.done)
			return
		case s.Tok == token.CONTINUE && b.next != nil:
			f.jump(b.next)
			return
		}
	}
}

// inside writes the statements of a loop or a case.
func (f *function) inside(b breakable, list []ast.Stmt) {
	f.around = append(f.around, b)
	f.statements(list)
	f.around = f.around[:len(f.around)-1]
}

func (f *function) switchStatement(s *ast.SwitchStmt, name *types.Label) {
	f.statement(s.Init, nil)
	var tag value
	if s.Tag != nil {
		tag = f.snapshot(f.whole(s.Tag))
	}
	f.cases(s.Body, name, nil, func(e ast.Expr, body *label) {
		if s.Tag == nil {
			f.branch(e, true, body)
		} else {
			f.jumpIf(f.equality(e.Pos(), token.EQL, tag, f.whole(e)), true, body)
		}
	})
}

func (f *function) typeSwitch(s *ast.TypeSwitchStmt, name *types.Label) {
	f.statement(s.Init, nil)
	var guard ast.Expr
	if assignment, ok := s.Assign.(*ast.AssignStmt); ok {
		guard = assignment.Rhs[0]
	} else {
		guard = s.Assign.(*ast.ExprStmt).X
	}
	x := f.snapshot(f.whole(ast.Unparen(guard).(*ast.TypeAssertExpr).X))
	declare := func(clause *ast.CaseClause) {
		v, named := f.Info.Implicits[clause].(*types.Var)
		if named && len(clause.List) == 1 && !f.Info.Types[clause.List[0]].IsNil() {
			f.declare(v, f.assert(clause.Pos(), x, f.typeOf(clause.List[0]), false)[0])
		} else if named {
			f.declare(v, x)
		}
	}
	f.cases(s.Body, name, declare, func(e ast.Expr, body *label) {
		if f.Info.Types[e].IsNil() {
			f.jumpIf(f.equality(e.Pos(), token.EQL, x, f.value(e)), true, body)
		} else {
			f.jumpIf(f.assert(e.Pos(), x, f.typeOf(e), true)[1], true, body)
		}
	})
}

// cases writes all the tests of a switch in order, and then the bodies, each after begin if that is not nil.
func (f *function) cases(block *ast.BlockStmt, name *types.Label, begin func(*ast.CaseClause), test func(ast.Expr, *label)) {
	b := breakable{name: name, done: f.newLabel()}
	bodies, otherwise := make([]*label, len(block.List)), b.done
	for i, s := range block.List {
		clause := s.(*ast.CaseClause)
		if bodies[i] = f.newLabel(); clause.List == nil {
			otherwise = bodies[i]
		}
		for _, e := range clause.List {
			f.statementAt(e, func() { test(e, bodies[i]) })
		}
	}
	f.jump(otherwise)
	for i, s := range block.List {
		clause := s.(*ast.CaseClause)
		f.place(bodies[i])
		f.chargedUnlessSmall(func() {
			if begin != nil {
				begin(clause)
			}
			f.inside(b, clause.Body)
		})
		if !fallsThrough(clause.Body) {
			f.jump(b.done)
		}
	}
	f.place(b.done)
}

func fallsThrough(body []ast.Stmt) bool {
	for _, s := range slices.Backward(body) {
		switch s := s.(type) {
		case *ast.EmptyStmt:
			continue
		case *ast.LabeledStmt:
			return fallsThrough([]ast.Stmt{s.Stmt})
		case *ast.BranchStmt:
			return s.Tok == token.FALLTHROUGH
		}
		break
	}
	return false
}
