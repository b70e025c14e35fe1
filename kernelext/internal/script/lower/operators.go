package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/script/machine"
)

func (f *function) unary(e *ast.UnaryExpr) value {
	x := f.value(e.X)
	switch e.Op {
	case token.ADD:
		return x
	case token.AND:
		if _, fresh := ast.Unparen(e.X).(*ast.CompositeLit); fresh {
			return f.allocate(e.Pos(), x)
		}
		return f.address(x)
	}
	return f.convert(f.compute(x.typ, e.Op.String()+"%s", x), f.typeOf(e))
}

func (f *function) binary(at token.Pos, op token.Token, x, y value, t types.Type) value {
	switch op {
	case token.EQL, token.NEQ:
		return f.convert(f.equality(at, op, x, y), t)
	case token.LSS, token.LEQ, token.GTR, token.GEQ:
		return f.convert(f.compare(x, op, y), t)
	case token.ADD:
		if is(t, types.IsString) {
			return f.operate(at, f.m.Join, []value{x, y}, t)[0]
		}
	case token.QUO, token.REM:
		if is(t, types.IsInteger) && (y.constant == nil || y.known.IsZero()) {
			y = f.simple(y)
			f.failIf(at, y, reflect.Value.IsZero, f.m.ZeroDivisor)
		}
	case token.SHL, token.SHR:
		if !is(y.typ, types.IsInteger) { // a constant such as 2.0
			y = f.cast(at, y, intType)
		}
		if y.constant == nil && !is(y.typ, types.IsUnsigned) {
			y = f.simple(y)
			f.failIf(at, y, isNegative, f.m.NegativeShift)
		}
	}
	return f.compute(t, infix(op), x, y)
}

// infix is the formula of a binary operator.
func infix(op token.Token) string { return "%s " + strings.ReplaceAll(op.String(), "%", "%%") + " %s" }

var opposites = map[token.Token]token.Token{
	token.EQL: token.NEQ, token.NEQ: token.EQL, token.LSS: token.GEQ, token.GEQ: token.LSS, token.GTR: token.LEQ, token.LEQ: token.GTR,
}

func (f *function) compare(x value, op token.Token, y value) value {
	v := f.compute(boolType, infix(op), x, y)
	if !is(x.typ, types.IsFloat) { // NaN is neither less nor not less
		v.opposite = infix(opposites[op])
	}
	return v
}

func (f *function) equality(at token.Pos, op token.Token, x, y value) value {
	if isNil(x) || !isNil(y) && !types.AssignableTo(y.typ, x.typ) {
		x, y = y, x
	}
	if isNil(y) && !types.IsInterface(x.typ) {
		v := f.compute(boolType, "%s "+op.String()+" nil", x)
		v.opposite = "%s " + opposites[op].String() + " nil"
		return v
	}
	y = f.convert(y, x.typ)
	if _, basic := x.typ.Underlying().(*types.Basic); basic {
		return f.compare(x, op, y)
	}
	f.cost += int(f.erase(x.typ).Size()) / machine.BytesPerStep
	equal := f.operate(at, f.m.Equal, []value{x, y}, boolType)[0]
	if op == token.NEQ {
		return f.compute(boolType, "!%s", equal)
	}
	return equal
}

// branch jumps if a condition has the given truth, and evaluates no more of it than it must.
func (f *function) branch(e ast.Expr, truth bool, to *label) {
	e = ast.Unparen(e)
	if not, ok := e.(*ast.UnaryExpr); ok && not.Op == token.NOT {
		f.branch(not.X, !truth, to)
		return
	}
	if !isLogical(e) {
		f.statementAt(e, func() { f.jumpIf(f.whole(e), truth, to) })
		return
	}
	logical := e.(*ast.BinaryExpr)
	// The left side settles || when it is true, and && when it is false.
	settles, past := logical.Op == token.LOR, f.newLabel()
	if settles == truth {
		f.branch(logical.X, truth, to)
	} else {
		f.branch(logical.X, settles, past)
	}
	f.chargedUnlessSmall(func() { f.branch(logical.Y, truth, to) })
	f.place(past)
}
