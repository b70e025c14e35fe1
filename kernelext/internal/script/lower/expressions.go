package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"reflect"
)

// whole evaluates an expression that stands alone in its statement.
func (f *function) whole(e ast.Expr) value {
	f.hoist(e)
	return f.value(e)
}

// value returns the value of an expression that has been hoisted.
func (f *function) value(e ast.Expr) value { return f.values(e, 1)[0] }

// values is value for an expression with n results.
func (f *function) values(e ast.Expr, n int) []value {
	if results, ok := f.hoisted[ast.Unparen(e)]; ok {
		return results[:n:n]
	}
	return f.evaluate(e)[:n:n]
}

func (f *function) evaluate(e ast.Expr) []value {
	f.reach(e.Pos())
	known := f.Info.Types[e]
	if known.Value != nil {
		return []value{f.literal(known.Value, f.typeOf(e))}
	} else if known.IsNil() {
		return []value{{typ: types.Typ[types.UntypedNil]}}
	}
	_, withOK := known.Type.(*types.Tuple)
	switch e := e.(type) {
	case *ast.ParenExpr:
		if withOK {
			return f.values(e.X, known.Type.(*types.Tuple).Len())
		}
		return f.values(e.X, 1)
	case *ast.CallExpr:
		if f.Info.Types[e.Fun].IsType() {
			return []value{f.conversion(e)}
		}
		c := f.prepare(e)
		return c.run(f, c.operands)
	case *ast.TypeAssertExpr:
		return f.assert(e.Lparen, f.value(e.X), f.typeOf(e.Type), withOK)
	}
	if c, ok := f.known(e); ok {
		if id, plain := e.(*ast.Ident); plain {
			c.name = id.Name
		}
		return []value{f.asValue(c, f.typeOf(e))}
	}
	if index, ok := e.(*ast.IndexExpr); ok && isMap(f.typeOf(index.X)) {
		return f.lookUp(index.Lbrack, f.entryOf(index), withOK)
	}
	return []value{f.single(e)}
}

func (f *function) single(e ast.Expr) value {
	switch e := e.(type) {
	case *ast.Ident:
		return f.variable(f.Info.Uses[e].(*types.Var))
	case *ast.SelectorExpr:
		s := f.Info.Selections[e]
		if s == nil {
			return f.single(e.Sel)
		}
		return f.follow(e.Sel.Pos(), f.value(e.X), s.Index())
	case *ast.StarExpr:
		return f.dereference(e.Pos(), f.value(e.X))
	case *ast.IndexExpr:
		return f.index(e.Index.Pos(), f.value(e.X), f.value(e.Index))
	case *ast.SliceExpr:
		return f.slice(e)
	case *ast.CompositeLit:
		return f.composite(e)
	case *ast.FuncLit:
		return f.lift(f.typeOf(e), nil, func(inner *function) {
			inner.sourceFunction(f.Info.TypeOf(e).(*types.Signature), e, e.Body)
		})
	case *ast.UnaryExpr:
		return f.unary(e)
	}
	binary := e.(*ast.BinaryExpr)
	if !isLogical(e) {
		return f.binary(binary.OpPos, binary.Op, f.value(binary.X), f.value(binary.Y), f.typeOf(e))
	}
	result, done := f.temp(f.typeOf(e)), f.newLabel()
	f.move(result.Place, f.zero(result.typ))
	f.branch(e, false, done)
	f.move(result.Place, f.literal(constant.MakeBool(true), result.typ))
	f.place(done)
	return result
}

// literal returns a constant that the type checker has worked out.
func (f *function) literal(c constant.Value, t types.Type) value {
	t = types.Default(t)
	v := reflect.New(f.erase(t)).Elem()
	switch {
	case v.CanInt():
		n, _ := constant.Int64Val(constant.ToInt(c))
		v.SetInt(n)
	case v.CanUint():
		n, _ := constant.Uint64Val(constant.ToInt(c))
		v.SetUint(n)
	case v.Kind() == reflect.Float32:
		x, _ := constant.Float32Val(c)
		v.SetFloat(float64(x))
	case v.CanFloat():
		x, _ := constant.Float64Val(c)
		v.SetFloat(x)
	case v.Kind() == reflect.Bool:
		v.SetBool(constant.BoolVal(c))
	default:
		v.SetString(constant.StringVal(c))
	}
	return f.constant(v, t)
}

func (f *function) conversion(e *ast.CallExpr) value {
	v, t := f.value(e.Args[0]), f.typeOf(e.Fun)
	if isNil(v) || types.IsInterface(t) || f.erase(v.typ) == f.erase(t) {
		return f.convert(v, t)
	}
	return f.cast(e.Pos(), v, t)
}

func (f *function) assert(at token.Pos, v value, t types.Type, withOK bool) []value {
	op := f.m.Assert(v.typ, f.describe(t))
	if withOK {
		return f.operate(at, op, []value{v}, t, boolType)
	}
	return f.operate(at, op, []value{v}, t)
}

func (f *function) slice(e *ast.SliceExpr) value {
	x := f.value(e.X)
	if isPointer(x.typ) {
		x = f.dereference(e.Lbrack, x)
	}
	if arrayIn(x.typ) != nil {
		x = f.address(x)
	}
	operands := []value{x, f.zero(intType)}
	if e.Low != nil {
		operands[1] = f.value(e.Low)
	}
	for _, bound := range []ast.Expr{e.High, e.Max} {
		if bound != nil {
			operands = append(operands, f.value(bound))
		}
	}
	return f.operate(e.Lbrack, f.m.Slice, operands, f.typeOf(e))[0]
}
