// Package lower translates a checked Go program into the small core that Yaegi
// runs correctly, and refuses the little that has no translation.
//
// Yaegi's silent mistakes lie in scopes, constants, results, interfaces and the
// richer statements, so the core has none of those. A function is a flat list of
// lines, each one of:
//
//	x = y + z              x = -y          x = y == nil
//	if x < y { goto L }    goto L          F()
//	place = place          x = &place      an action
//
// where a place is a variable followed by fields, indexes and dereferences. Package
// machine carries out the last row, and all else is spelt out in such lines.
package lower

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/samuel/samuel/kernelext/internal/script/check"
	"github.com/samuel/samuel/kernelext/internal/script/machine"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Core is a lowered program.
type Core struct {
	// Source holds its functions, for [machine.Machine.Load].
	Source string
	// Init sets the program's variables and runs its init functions.
	Init *machine.Func
	// Entries are the functions that were asked for, by name.
	Entries map[string]*machine.Func
	// Variables are the program's own that it sets or uses, by name.
	Variables map[string]*machine.Var
}

// A program is the lowering of one program, under way.
type program struct {
	*check.Program
	m *machine.Machine

	declarations map[*types.Func]*ast.FuncDecl
	// boxed holds the variables that live on the heap; see [program.findBoxed].
	boxed     map[*types.Var]bool
	globals   map[*types.Var]*machine.Var
	constants map[any]*machine.Var
	instances map[*types.Func][]instance
	erased    typeutil.Map // of reflect.Type; nil while the type is being erased

	entries []*machine.Func
	// pending are the functions that have been named but not yet written.
	pending []func()
	// written holds the lines of the others.
	written map[*machine.Func][]*line
	// unnamed are the functions that are called as values or through interfaces.
	unnamed []unnamed
	// reached remembers [program.reachable], and takenIn sums the sizes of the regions.
	reached map[*machine.Func][]*machine.Func
	takenIn int
	// at is the place in the student's own file that was reached last.
	at token.Pos
}

// An instance is a function with its type parameters, if any, filled in.
type instance struct {
	args []types.Type
	core *machine.Func
}

// An unnamed is a function with what a call knows of it: a function value's erased type, or a method's name.
type unnamed struct {
	core *machine.Func
	kind any
}

// A refusal is the panic that abandons a lowering.
type refusal struct{ error }

// Lower fills m in with the named functions of p, and all that they use.
func Lower(checked *check.Program, m *machine.Machine, entries ...string) (core *Core, err error) {
	p := &program{
		Program: checked, m: m,
		declarations: map[*types.Func]*ast.FuncDecl{}, boxed: map[*types.Var]bool{}, globals: map[*types.Var]*machine.Var{},
		constants: map[any]*machine.Var{}, instances: map[*types.Func][]instance{},
		written: map[*machine.Func][]*line{}, reached: map[*machine.Func][]*machine.Func{},
	}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case refusal:
			err = p.Refuse(p.at, cause.error)
		default:
			err = p.Refuse(p.at, message.Refusal("script.bug", fmt.Sprint(cause)))
		}
	}()
	for _, file := range p.Files() {
		p.findBoxed(file)
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.FuncDecl); ok {
				p.declarations[p.Info.Defs[decl.Name].(*types.Func)] = decl
			}
		}
	}
	core = &Core{Init: p.initialiser(), Entries: map[string]*machine.Func{}}
	for _, name := range entries {
		core.Entries[name] = p.declared(p.Package.Scope().Lookup(name).(*types.Func), nil)
		p.entries = append(p.entries, core.Entries[name])
	}
	for len(p.pending) > 0 {
		write := p.pending[0]
		p.pending = p.pending[1:]
		write()
	}
	core.Source, core.Variables = p.source(core.Init), map[string]*machine.Var{}
	for v, global := range p.globals {
		core.Variables[v.Name()] = global
	}
	return core, nil
}

func (p *program) refuse(key message.Key, args ...any) { panic(refusal{message.Refusal(key, args...)}) }

func (p *program) initialiser() *machine.Func {
	f := p.newFunction(p.m.NewFunc(), nil)
	for _, step := range p.Info.InitOrder {
		f.statementAt(step.Rhs, func() {
			f.hoist(step.Rhs)
			for i, v := range f.values(step.Rhs, len(step.Lhs)) {
				f.store(f.variable(step.Lhs[i]), v)
			}
		})
	}
	for _, decl := range p.File.Decls {
		if decl, ok := decl.(*ast.FuncDecl); ok && decl.Recv == nil && decl.Name.Name == "init" {
			f.call(p.declared(p.Info.Defs[decl.Name].(*types.Func), nil), nil, nil)
		}
	}
	f.finish()
	return f.core
}

// declared returns the core's version of a declared function or method, for the given type arguments.
func (p *program) declared(fn *types.Func, args []types.Type) *machine.Func {
	fn = fn.Origin()
	for _, known := range p.instances[fn] {
		if slices.EqualFunc(known.args, args, types.Identical) {
			return known.core
		}
	}
	core, usedAt := p.m.NewFunc(), p.at
	p.instances[fn] = append(p.instances[fn], instance{args, core})
	p.pending = append(p.pending, func() {
		signature, bindings := fn.Signature(), substitution{}
		for _, params := range []*types.TypeParamList{signature.TypeParams(), signature.RecvTypeParams()} {
			for i := range params.Len() {
				bindings[params.At(i)] = args[i]
			}
		}
		p.at = usedAt
		p.newFunction(core, bindings).body(signature, p.declarations[fn], p.declarations[fn].Body)
	})
	return core
}

// constant returns a global that holds v for ever.
func (p *program) constant(v reflect.Value, t types.Type) value {
	key := any(v.Type()) // for its zero
	if !v.IsZero() {
		key = v.Interface()
	}
	if p.constants[key] == nil {
		p.constants[key] = p.m.Constant(v)
	}
	return value{Place: p.constants[key].Place(), typ: t, constant: p.constants[key], known: v}
}

func (p *program) zero(t types.Type) value { return p.constant(reflect.Zero(p.erase(t)), t) }

func (p *program) integer(n int, t types.Type) value {
	return p.constant(reflect.ValueOf(n).Convert(p.erase(t)), t)
}

func (p *program) truth(b bool) value { return p.constant(reflect.ValueOf(b), boolType) }

// The types that lowering itself needs.
var (
	boolType  = types.Typ[types.Bool]
	intType   = types.Typ[types.Int]
	anyType   = types.NewInterfaceType(nil, nil).Complete()
	thunkType = types.NewSignatureType(nil, nil, nil, nil, nil, false)
)
