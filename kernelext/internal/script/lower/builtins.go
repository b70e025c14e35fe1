package lower

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/samuel/samuel/kernelext/internal/script/machine"
)

// builtin prepares a call of one of Go's built-in functions.
func (f *function) builtin(name string, call *ast.CallExpr) callee {
	at, result := call.Pos(), f.typeOf(call)
	operation := func(op machine.Op, operands []value, results ...types.Type) callee {
		return callee{operands: operands, run: func(f *function, operands []value) []value {
			return f.operate(at, op, operands, results...)
		}}
	}
	if len(call.Args) > 0 && f.Info.Types[call.Args[0]].IsType() {
		sizes := f.spread(&ast.CallExpr{Args: call.Args[1:]})
		switch result.Underlying().(type) {
		case *types.Slice:
			return operation(f.m.MakeSlice, sizes, result)
		case *types.Map:
			return operation(machine.MakeMap, nil, result)
		}
		return operation(f.m.NewVariable, nil, result)
	}
	args := f.spread(call)
	switch name {
	case "new":
		return operation(f.m.NewVariable, args, result)
	case "append":
		args[0] = f.convert(args[0], result)
		if call.Ellipsis.IsValid() {
			if isNil(args[1]) {
				args[1] = f.zero(result)
			}
			return operation(f.m.AppendAll, args, result)
		}
		for i := 1; i < len(args); i++ {
			args[i] = f.convert(args[i], elementOf(result))
		}
		return operation(f.m.Append, args, result)
	case "copy":
		return operation(f.m.Copy, args, intType)
	case "clear":
		return operation(f.m.Clear, args)
	case "delete":
		args[1] = f.convert(args[1], args[0].typ.Underlying().(*types.Map).Key())
		return operation(f.m.Delete, args)
	case "panic":
		return operation(f.m.Panic, []value{f.convert(args[0], anyType)})
	case "recover":
		return operation(f.m.Recover, nil, anyType)
	case "cap":
		if _, ok := args[0].typ.Underlying().(*types.Slice); ok {
			return operation(machine.Cap, args, intType)
		}
		fallthrough
	case "len":
		return callee{operands: args, run: func(f *function, args []value) []value { return []value{f.length(args[0])} }}
	case "min", "max":
		return callee{operands: args, run: func(f *function, args []value) []value { return []value{f.extreme(name, result, args)} }}
	case "print", "println":
		f.refuse("script.refused.print", name)
	}
	f.refuse("script.refused.complex")
	return callee{}
}

func elementOf(t types.Type) types.Type {
	return t.Underlying().(interface{ Elem() types.Type }).Elem()
}

// arrayIn returns the array that t is or points at, or nil.
func arrayIn(t types.Type) *types.Array {
	if isPointer(t) {
		t = elementOf(t)
	}
	array, _ := t.Underlying().(*types.Array)
	return array
}

func (f *function) length(v value) value {
	if array := arrayIn(v.typ); array != nil {
		return f.integer(int(array.Len()), intType)
	}
	if isMap(v.typ) {
		return f.compute(intType, "len(%s)", v)
	}
	f.cost-- // the length is no step further than v
	return f.yield(intType, &line{source: v.Length()})
}

func (f *function) extreme(name string, t types.Type, args []value) value {
	better, op := token.LSS, machine.Min
	if name == "max" {
		better, op = token.GTR, machine.Max
	}
	best := f.temp(t)
	f.move(best.Place, f.convert(args[0], t))
	for _, v := range args[1:] {
		v = f.simple(f.convert(v, t))
		if is(t, types.IsFloat) { // NaN and -0 have rules of their own
			f.moveLast(best.Place, f.operate(token.NoPos, op, []value{best, v}, t)[0])
			continue
		}
		next := f.newLabel()
		f.jumpIf(f.compare(v, better, best), false, next)
		f.move(best.Place, v)
		f.place(next)
	}
	return best
}

// is reports whether t is a basic type with one of the given properties.
func is(t types.Type, info types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&info != 0
}
