package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"reflect"

	"github.com/samuel/samuel/kernelext/internal/script/machine"
)

// A callee is something to call, with the operands that have been worked out for
// it. They are kept apart from the call, which defer and method values make later.
type callee struct {
	signature *types.Signature
	operands  []value
	// run makes the call in f. The arguments come first, and then the callee's own operands.
	run func(f *function, operands []value) []value
	// compiled, if set, makes the function's value from the operands, without going through the core.
	compiled machine.Op
	// name is set for a function that is used by its plain name.
	name string
}

// prepare works out a call's function and arguments.
func (f *function) prepare(call *ast.CallExpr) callee {
	if id, ok := ast.Unparen(call.Fun).(*ast.Ident); ok && f.Info.Types[id].IsBuiltin() {
		return f.builtin(id.Name, call)
	}
	c, known := f.known(call.Fun)
	if !known {
		fn := f.value(call.Fun)
		c = callee{signature: fn.typ.Underlying().(*types.Signature), operands: []value{fn}}
		c.run = func(f *function, operands []value) []value {
			return f.callUnnamed(call.Lparen, f.erase(fn.typ), f.m.FindValue(), operands, typesOf(c.signature.Results()))
		}
	}
	c.operands = append(f.arguments(call, c.signature), c.operands...)
	return c
}

// spread returns a call's arguments, which may be the results of one other call.
func (f *function) spread(call *ast.CallExpr) []value {
	if len(call.Args) == 1 {
		if tuple, ok := f.Info.TypeOf(call.Args[0]).(*types.Tuple); ok {
			return f.values(call.Args[0], tuple.Len())
		}
	}
	var args []value
	for _, arg := range call.Args {
		args = append(args, f.value(arg))
	}
	return args
}

func (f *function) arguments(call *ast.CallExpr, signature *types.Signature) []value {
	args, params := f.spread(call), typesOf(signature.Params())
	if last := len(params) - 1; signature.Variadic() && !call.Ellipsis.IsValid() {
		rest := f.zero(params[last])
		if len(args) > last {
			rest = f.cooked(call.Pos(), f.sequence(call.Pos(), params[last], args[last:], nil))
		}
		args = append(args[:last], rest)
	}
	for i := range args {
		args[i] = f.convert(args[i], params[i])
	}
	return args
}

// known returns the callee for a function or method that is named outright.
func (f *function) known(e ast.Expr) (callee, bool) {
	switch e := ast.Unparen(e).(type) {
	case *ast.IndexExpr:
		return f.known(e.X)
	case *ast.IndexListExpr:
		return f.known(e.X)
	case *ast.Ident:
		if fn, ok := f.Info.Uses[e].(*types.Func); ok {
			return f.named(e, fn), true
		}
	case *ast.SelectorExpr:
		switch s := f.Info.Selections[e]; {
		case s == nil:
			return f.known(e.Sel)
		case s.Kind() == types.MethodVal:
			return f.method(e.Sel.Pos(), f.value(e.X), s.Obj().(*types.Func)), true
		case s.Kind() == types.MethodExpr:
			return callee{signature: f.typeOf(e).(*types.Signature), run: func(f *function, operands []value) []value {
				c := f.method(e.Sel.Pos(), operands[0], s.Obj().(*types.Func))
				return c.run(f, append(operands[1:], c.operands...))
			}}, true
		}
	}
	return callee{}, false
}

func (f *function) named(id *ast.Ident, fn *types.Func) callee {
	if compiled, ok := f.Library.Value(fn); ok {
		compiled = f.m.Host(fn.Pkg().Path(), fn.Name(), compiled)
		c := compiledCallee(id.Pos(), fn.Signature(), f.m.CallHost(compiled))
		c.compiled = func(_, out []reflect.Value) { out[0].Set(compiled) }
		return c
	}
	instance, generic := f.Info.Instances[id]
	if !generic {
		instance.Type = fn.Type()
	}
	return f.coreCallee(id.Pos(), fn, f.bindings.list(instance.TypeArgs), f.bindings.apply(instance.Type).(*types.Signature))
}

func compiledCallee(at token.Pos, signature *types.Signature, op machine.Op) callee {
	return callee{signature: signature, run: func(f *function, operands []value) []value {
		return f.operate(at, op, operands, typesOf(signature.Results())...)
	}}
}

func (f *function) coreCallee(at token.Pos, fn *types.Func, typeArgs []types.Type, signature *types.Signature) callee {
	core := f.declared(fn, typeArgs)
	return callee{signature: signature, run: func(f *function, operands []value) []value {
		if !f.Owns(fn.Pos()) && f.Owns(at) {
			f.operate(at, machine.Mark, nil) // a fault inside the library is blamed on its caller
		}
		return f.call(core, operands, typesOf(signature.Results()))
	}}
}

// method finds a method through the embedded fields of x, and fits x to its receiver.
func (f *function) method(at token.Pos, x value, wanted *types.Func) callee {
	found, path, _ := types.LookupFieldOrMethod(x.typ, true, wanted.Pkg(), wanted.Name())
	fn := found.(*types.Func)
	x = f.follow(at, x, path[:len(path)-1])
	if types.IsInterface(x.typ) {
		f.failIf(at, x, reflect.Value.IsNil, f.m.NilPointer)
		return callee{signature: fn.Signature(), operands: []value{x}, run: func(f *function, operands []value) []value {
			return f.callUnnamed(at, fn.Name(), f.m.FindMethod(fn.Name()), operands, typesOf(fn.Signature().Results()))
		}}
	}
	receiver := fn.Signature().Recv().Type()
	if isPointer(receiver) && !isPointer(x.typ) {
		x = f.address(x)
	} else if !isPointer(receiver) && isPointer(x.typ) {
		x = f.dereference(at, x)
	}
	var c callee
	if f.declarations[fn.Origin()] != nil {
		c = f.coreCallee(at, fn, receiverArguments(receiver), fn.Signature())
	} else {
		compiled, _ := f.erase(x.typ).MethodByName(fn.Name())
		c = compiledCallee(at, fn.Signature(), f.m.CallHost(compiled.Func))
		c.compiled = func(in, out []reflect.Value) { out[0].Set(reflect.ValueOf(in[0].Interface()).Method(compiled.Index)) }
		receiverLast := c.run
		c.run = func(f *function, operands []value) []value {
			last := len(operands) - 1
			return receiverLast(f, append(operands[last:], operands[:last]...))
		}
	}
	c.operands = []value{x}
	return c
}

func receiverArguments(receiver types.Type) []types.Type {
	if pointer, ok := types.Unalias(receiver).(*types.Pointer); ok {
		receiver = pointer.Elem()
	}
	return substitution(nil).list(types.Unalias(receiver).(*types.Named).TypeArgs())
}

// convert makes v a value of type t, as an assignment does.
func (f *function) convert(v value, t types.Type) value {
	if isNil(v) {
		return f.zero(t)
	}
	from, to := f.erase(v.typ), f.erase(t)
	switch {
	case types.IsInterface(t) && !types.IsInterface(v.typ):
		described := f.describe(v.typ)
		if !described.Exact && !reflect.TypeFor[machine.Boxed]().Implements(to) {
			f.refuse("script.refused.interface", to.String())
		}
		return f.operate(token.NoPos, machine.Box(described), []value{v}, t)[0]
	case from == to:
		v.typ = t
		return v
	case types.IsInterface(t):
		return f.operate(token.NoPos, machine.Rebox, []value{v}, t)[0]
	}
	return f.cast(token.NoPos, v, t)
}

// cast is a conversion that changes how a value is held.
func (f *function) cast(at token.Pos, v value, t types.Type) value {
	if !f.erase(v.typ).ConvertibleTo(f.erase(t)) {
		f.refuse("script.refused.conversion")
	}
	return f.operate(at, f.m.Convert, []value{v}, t)[0]
}

func isNil(v value) bool { return v.typ == types.Typ[types.UntypedNil] }
