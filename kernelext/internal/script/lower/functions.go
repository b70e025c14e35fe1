package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/script/machine"
)

// A closure is what a function of the core takes from the one that it was lifted out of.
type closure struct {
	parent *function
	// captured are the boxed variables whose pointers come as its last arguments.
	captured []*types.Var
}

// declare gives a variable its first value, and new memory if it is boxed.
func (f *function) declare(v *types.Var, first value) {
	t := f.bindings.apply(v.Type())
	first = f.convert(first, t)
	home, known := f.variables[v]
	if !f.boxed[v] {
		if !known {
			home = f.local(t)
		}
		f.moveLast(home.Place, first)
	} else {
		if !known {
			home = pointee(f.local(types.NewPointer(t)))
		}
		f.moveLast(home.Pointer().Place(), f.allocate(v.Pos(), first))
	}
	f.variables[v] = home
}

// allocate returns a pointer to a new variable that starts as v.
func (f *function) allocate(at token.Pos, v value) value {
	return f.operate(at, f.m.NewVariable, []value{v}, types.NewPointer(v.typ))[0]
}

// hidden declares a boxed variable that the source does not have.
func (f *function) hidden(first value) *types.Var {
	v := types.NewVar(token.NoPos, nil, "hidden", first.typ)
	f.boxed[v] = true
	f.declare(v, first)
	return v
}

// variable returns the place of a variable of any kind.
func (f *function) variable(v *types.Var) value {
	if home, ok := f.variables[v]; ok {
		return home
	}
	t := f.bindings.apply(v.Type())
	if host, ok := f.Library.Value(v); ok {
		return pointee(f.constant(host, types.NewPointer(t)))
	}
	if v.Name() == "_" {
		return value{blank: true}
	}
	if v.Pkg() != nil && v.Parent() == v.Pkg().Scope() {
		if f.globals[v] == nil {
			f.globals[v] = f.m.Global(f.erase(t))
		}
		return valueOf(f.globals[v], t)
	}
	f.captured = append(f.captured, v)
	f.variables[v] = pointee(f.parameter(types.NewPointer(t)))
	return f.variables[v]
}

// lift makes a function value of type t from a new function of the core, which
// write fills in. That takes its own parameters first, and then one for each of bound.
func (f *function) lift(t types.Type, bound []value, write func(inner *function)) value {
	inner := f.newFunction(f.m.NewFunc(), f.bindings)
	inner.parent = f
	write(inner)
	inner.finish()
	f.unnamed = append(f.unnamed, unnamed{inner.core, f.erase(t)})
	for _, v := range inner.captured {
		bound = append(bound, f.address(f.variable(v)))
	}
	return f.operate(token.NoPos, f.m.Bind(inner.core), bound, t)[0]
}

func (f *function) parameters(list []types.Type) []value {
	values := make([]value, len(list))
	for i, t := range list {
		values[i] = f.parameter(t)
	}
	return values
}

// body writes a declared function or method. A receiver is the last argument, so that it can be bound.
func (f *function) body(signature *types.Signature, at ast.Node, block *ast.BlockStmt) {
	f.sourceFunction(signature, at, block)
	f.finish()
}

func (f *function) sourceFunction(signature *types.Signature, at ast.Node, block *ast.BlockStmt) {
	f.reach(at.Pos())
	params := slices.Collect(signature.Params().Variables())
	if signature.Recv() != nil {
		params = append(params, signature.Recv())
	}
	defers := contains(block, func(n ast.Node) bool { _, ok := n.(*ast.DeferStmt); return ok })
	iterates := contains(block, func(n ast.Node) bool { loop, ok := n.(*ast.RangeStmt); return ok && f.mayBeIterator(loop.X) })
	if contains(block, func(n ast.Node) bool { jump, ok := n.(*ast.BranchStmt); return ok && jump.Tok == token.GOTO }) {
		f.rate = openRate
	}
	args := make([]value, len(params))
	for i, v := range params {
		args[i] = f.parameter(f.bindings.apply(v.Type()))
	}
	f.emit(&line{action: f.m.Nest(f.site(at.Pos()))})
	f.checked(at.Pos(), func() {
		for i, v := range params {
			if f.boxed[v] = f.boxed[v] || defers; f.boxed[v] {
				f.declare(v, args[i])
			} else {
				f.variables[v] = args[i]
			}
		}
		f.results = slices.Collect(signature.Results().Variables())
		for _, v := range f.results {
			f.boxed[v] = f.boxed[v] || defers || iterates
			f.declare(v, f.zero(f.bindings.apply(v.Type())))
		}
		if defers {
			f.operate(token.NoPos, f.m.Protect, []value{f.lift(thunkType, nil, func(inner *function) {
				inner.results = f.results
				inner.charged(func() { inner.statementsOf(block) })
			})})
		} else {
			f.statementsOf(block)
		}
		f.emit(&line{action: f.m.Unnest()})
		results := make([]value, len(f.results))
		for i, v := range f.results {
			results[i] = f.variable(v)
		}
		f.leave(results...)
		f.cost += slotSteps * f.slots
	})
}

// statementsOf writes the block that a return statement leaves.
func (f *function) statementsOf(block *ast.BlockStmt) {
	f.end, f.labels = f.newLabel(), map[*types.Label]*label{}
	f.statements(block.List)
	f.place(f.end)
}

// contains looks for a node in a function's body, but not in the functions inside it.
func contains(block *ast.BlockStmt, wanted func(ast.Node) bool) (found bool) {
	ast.Inspect(block, func(n ast.Node) bool {
		found = found || wanted(n)
		_, literal := n.(*ast.FuncLit)
		return !literal && !found
	})
	return found
}

// wrapper returns a function that calls a method on its last argument, of type t, wherever in t the method is.
func (p *program) wrapper(t types.Type, method *types.Func) *machine.Func {
	core := p.m.NewFunc()
	p.unnamed = append(p.unnamed, unnamed{core, method.Name()})
	p.pending = append(p.pending, func() {
		f := p.newFunction(core, nil)
		args := f.parameters(typesOf(method.Signature().Params()))
		receiver := f.parameter(t)
		if pointer, ok := types.Unalias(t).(*types.Pointer); ok && types.Identical(method.Signature().Recv().Type(), pointer.Elem()) {
			f.failIf(token.NoPos, receiver, reflect.Value.IsNil, f.m.NilReceiver(pointer.Elem(), method.Name()))
		}
		c := f.method(token.NoPos, receiver, method)
		f.leave(c.run(f, append(args, c.operands...))...)
		f.finish()
	})
	return core
}

// asValue makes a function value of a callee. One of lab's stays compiled, so that lab knows it again.
func (f *function) asValue(c callee, t types.Type) value {
	if c.compiled != nil && !c.signature.Variadic() && f.exact(t) && !slices.ContainsFunc(parts(t), isFunction) {
		return f.operate(token.NoPos, c.compiled, c.operands, t)[0]
	}
	return f.lift(t, c.operands, func(inner *function) {
		inner.core.Declared = c.name
		args := inner.parameters(typesOf(c.signature.Params()))
		for _, v := range c.operands {
			args = append(args, inner.parameter(v.typ))
		}
		inner.leave(c.run(inner, args)...)
	})
}

func isFunction(t types.Type) bool {
	_, ok := t.Underlying().(*types.Signature)
	return ok
}

func (f *function) deferStatement(s *ast.DeferStmt) {
	if f.exit != nil {
		f.refuse("script.refused.defer")
	}
	f.hoistParts(s.Call)
	c := f.prepare(s.Call)
	thunk := f.lift(thunkType, c.operands, func(inner *function) {
		var operands []value
		for _, v := range c.operands {
			operands = append(operands, inner.parameter(v.typ))
		}
		c.run(inner, operands)
	})
	f.operate(s.Pos(), f.m.Defer, []value{thunk})
}
