package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/script/machine"
)

// loop writes a loop: begin may jump to done, and advance comes after the body and every continue.
func (f *function) loop(at token.Pos, name *types.Label, body *ast.BlockStmt, begin func(done *label), advance func()) {
	top, b := f.newLabel(), breakable{name, f.newLabel(), f.newLabel()}
	f.place(top)
	f.loops++
	before := f.cost
	begin(b.done) // the block around pays for this once, for the round that does not happen
	beginning := f.cost - before
	f.checked(at, func() {
		f.cost += beginning
		f.inside(b, body.List)
		f.place(b.next)
		advance()
		f.jump(top)
	})
	f.loops--
	f.place(b.done)
}

func (f *function) forStatement(s *ast.ForStmt, name *types.Label) {
	f.statement(s.Init, nil)
	if s.Cond == nil || s.Post == nil {
		defer func(outer int) { f.rate = outer }(f.rate)
		f.rate = openRate
	}
	f.loop(s.Pos(), name, s.Body, func(done *label) {
		if s.Cond != nil {
			f.branch(s.Cond, false, done)
		}
	}, func() {
		// Each round has its own copy of the loop's variables, which only boxed ones can tell.
		if init, ok := s.Init.(*ast.AssignStmt); ok && init.Tok == token.DEFINE {
			for _, id := range init.Lhs {
				if v, _ := f.Info.Defs[id.(*ast.Ident)].(*types.Var); f.boxed[v] {
					f.declare(v, f.variable(v))
				}
			}
		}
		f.statement(s.Post, nil)
	})
}

// wantsValue reports whether a range clause has a second variable that is not blank.
func wantsValue(s *ast.RangeStmt) bool {
	id, ok := s.Value.(*ast.Ident)
	return s.Value != nil && (!ok || id.Name != "_")
}

// bind gives a range clause's variables their values for one round.
func (f *function) bind(s *ast.RangeStmt, key value, second func() value) {
	var left []ast.Expr
	var right []value
	if s.Key != nil {
		left, right = append(left, s.Key), append(right, key)
	}
	if wantsValue(s) {
		left, right = append(left, s.Value), append(right, second())
	}
	if s.Tok == token.ASSIGN {
		f.hoist(left...)
		f.assign(left, func() []value { return right })
		return
	}
	for i := range left {
		f.assign(left[i:i+1], func() []value { return right[i : i+1] })
	}
}

func (f *function) rangeStatement(s *ast.RangeStmt, name *types.Label) {
	f.hoist(s.X)
	t := types.Default(f.typeOf(s.X))
	array := arrayIn(t)
	if array != nil && !wantsValue(s) {
		f.count(s, name, f.integer(int(array.Len()), intType), nil)
		return
	}
	x := f.snapshot(f.value(s.X))
	switch {
	case isMap(t):
		f.rangeMap(s, name, x)
	case is(t, types.IsString):
		f.rangeString(s, name, x)
	case is(t, types.IsInteger):
		f.count(s, name, x, nil)
	case f.mayBeIterator(s.X):
		f.rangeIterator(s, name, x)
	default:
		f.count(s, name, f.simple(f.length(x)), func(i value) value {
			if isPointer(t) {
				return f.element(token.NoPos, f.dereference(s.X.Pos(), x), i)
			}
			return f.element(token.NoPos, x, i)
		})
	}
}

// count writes a loop from zero up to limit.
func (f *function) count(s *ast.RangeStmt, name *types.Label, limit value, element func(i value) value) {
	i := f.temp(limit.typ)
	f.move(i.Place, f.zero(i.typ))
	f.loop(s.Pos(), name, s.Body, func(done *label) {
		f.jumpIf(f.compare(i, token.GEQ, limit), true, done)
		f.bind(s, i, func() value { return element(i) })
	}, func() {
		f.emit(&line{dest: i.Place, formula: "%s + %s", operands: []*machine.Var{i.Var, f.integer(1, i.typ).Var}})
	})
}

func (f *function) rangeString(s *ast.RangeStmt, name *types.Label, text value) {
	offset, length := f.temp(intType), f.length(text)
	f.move(offset.Place, f.zero(intType))
	var decoded []value
	f.loop(s.Pos(), name, s.Body, func(done *label) {
		f.jumpIf(f.compare(offset, token.GEQ, length), true, done)
		decoded = f.operate(s.Pos(), machine.NextRune, []value{text, offset}, types.Typ[types.Rune], intType)
		f.bind(s, offset, func() value { return decoded[0] })
	}, func() { f.move(offset.Place, decoded[1]) })
}

func (f *function) rangeMap(s *ast.RangeStmt, name *types.Label, table value) {
	t := table.typ.Underlying().(*types.Map)
	walk := f.operate(s.Pos(), f.m.StartWalk, []value{table}, anyType)
	f.loop(s.Pos(), name, s.Body, func(done *label) {
		next := f.operate(s.Pos(), machine.NextEntry, walk, t.Key(), t.Elem(), boolType)
		f.jumpIf(next[2], false, done)
		f.bind(s, next[0], func() value { return next[1] })
	}, func() {})
}

// rangeIterator makes a function of the loop's body, and hands it to the iterator.
func (f *function) rangeIterator(s *ast.RangeStmt, name *types.Label, iterator value) {
	yield := iterator.typ.Underlying().(*types.Signature).Params().At(0).Type()
	done := f.newLabel()
	way := &exit{within: s.Body, chosen: f.hidden(f.zero(intType))}
	body := f.lift(yield, nil, func(inner *function) {
		inner.flow = flow{f.results, f.end, f.labels, slices.Clone(f.around), way}
		args := append(inner.parameters(typesOf(yield.Underlying().(*types.Signature).Params())), value{})
		next := inner.newLabel()
		inner.checked(s.Pos(), func() {
			inner.failIf(s.Pos(), inner.variable(way.chosen), isNotZero, f.m.LoopResumed)
			inner.bind(s, args[0], func() value { return args[1] })
			inner.inside(breakable{name, done, next}, s.Body.List)
			inner.cost += slotSteps * inner.slots
		})
		inner.place(next)
		inner.leave(f.truth(true))
	})
	f.callUnnamed(s.X.Pos(), f.erase(iterator.typ), f.m.FindValue(), []value{body, iterator}, nil)
	for i, to := range way.labels {
		other := f.newLabel()
		f.jumpIf(f.compare(f.variable(way.chosen), token.NEQ, f.integer(i+1, intType)), true, other)
		f.jump(to)
		f.place(other)
	}
	f.place(done)
}
