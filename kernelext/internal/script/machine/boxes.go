package machine

import (
	"fmt"
	"go/types"
	"reflect"
)

// A Type is one of the program's types, as interfaces and printing need to know it.
type Type struct {
	Go types.Type
	// Host holds its values. Many types share one, because names and methods are erased.
	Host reflect.Type
	// Exact is true if Host alone tells it from every other type, so that its values need no box.
	Exact bool
	// Methods take the receiver as their last argument.
	Methods map[string]*Func

	machine *Machine
}

// Describe returns the one [Type] for t, and whether it is new and so must be filled in.
func (m *Machine) Describe(t types.Type) (described *Type, isNew bool) {
	if known, ok := m.described.At(t).(*Type); ok {
		return known, false
	}
	described = &Type{Go: t, Methods: map[string]*Func{}, machine: m}
	m.described.Set(t, described)
	return described, true
}

// A Boxed is a value of one of the program's own types inside an interface. It
// has the methods that compiled code asks for, and passes each on to the program.
type Boxed struct {
	typ   *Type
	value any
}

// Plain returns the value without its type's name and methods.
func (b Boxed) Plain() any { return b.value }

func (b Boxed) call(method string, args ...any) []reflect.Value {
	values := make([]reflect.Value, 0, len(args)+1)
	for _, arg := range append(args, b.value) {
		values = append(values, reflect.ValueOf(arg))
	}
	return b.typ.machine.Call(b.typ.Methods[method], values...)
}

// has reports whether the type has a method, with the given signature.
func (t *Type) has(method string, signature any) bool {
	if t.Methods[method] == nil {
		return false
	}
	found, _, _ := types.LookupFieldOrMethod(t.Go, false, nil, method)
	return types.Identical(found.Type(), t.machine.world.TypeOf(reflect.TypeOf(signature)))
}

func (b Boxed) Error() string  { return b.call("Error")[0].String() }
func (b Boxed) String() string { return b.call("String")[0].String() }

// Len is for package sort.
func (b Boxed) Len() int { return int(b.call("Len")[0].Int()) }

// Less is for package sort.
func (b Boxed) Less(i, j int) bool { return b.call("Less", i, j)[0].Bool() }

// Swap is for package sort.
func (b Boxed) Swap(i, j int) { b.call("Swap", i, j) }

func (b Boxed) Write(p []byte) (int, error) {
	results := b.call("Write", p)
	err, _ := results[1].Interface().(error)
	return int(results[0].Int()), err
}

// Unwrap is for package errors.
func (b Boxed) Unwrap() (err error) {
	if b.typ.has("Unwrap", (func() error)(nil)) {
		err, _ = b.call("Unwrap")[0].Interface().(error)
	}
	return err
}

// Is is for package errors.
func (b Boxed) Is(target error) bool {
	return b.typ.has("Is", (func(error) bool)(nil)) && b.call("Is", target)[0].Bool()
}

// Box puts a value of type t into an interface.
func Box(t *Type) Op {
	if t.Exact {
		return func(in, out []reflect.Value) { out[0].Set(in[0]) }
	}
	return func(in, out []reflect.Value) { out[0].Set(reflect.ValueOf(Boxed{t, in[0].Interface()})) }
}

// Rebox moves a value from one kind of interface to another.
func Rebox(in, out []reflect.Value) {
	if in[0].IsNil() {
		out[0].SetZero()
	} else {
		out[0].Set(in[0].Elem())
	}
}

// goType returns the type of what an interface holds.
func (m *Machine) goType(held any) types.Type {
	if b, ok := held.(Boxed); ok {
		return b.typ.Go
	}
	return m.world.TypeOf(reflect.TypeOf(held))
}

// as returns what an interface holds as a value of type t, if it is one.
func (m *Machine) as(held any, t *Type) (reflect.Value, bool) {
	if held == nil {
		return reflect.Value{}, false
	}
	if wanted, ok := t.Go.Underlying().(*types.Interface); ok {
		return reflect.ValueOf(held), types.Implements(m.goType(held), wanted)
	}
	if b, ok := held.(Boxed); ok {
		return reflect.ValueOf(b.value), b.typ == t
	}
	return reflect.ValueOf(held), t.Exact && reflect.TypeOf(held) == t.Host
}

// Assert is a type assertion on an interface of type from. With a second output it does not panic.
func (m *Machine) Assert(from types.Type, to *Type) Op {
	return func(in, out []reflect.Value) {
		held := in[0].Interface()
		v, ok := m.as(held, to)
		switch {
		case ok:
			out[0].Set(v)
		case len(out) > 1:
			out[0].SetZero()
		default:
			m.raise(runtimeError("interface conversion: " + m.mismatch(from, held, to.Go)))
		}
		if len(out) > 1 {
			out[1].SetBool(ok)
		}
	}
}

func (m *Machine) mismatch(from types.Type, held any, to types.Type) string {
	wanted, toInterface := to.Underlying().(*types.Interface)
	switch {
	case held == nil && toInterface:
		return "interface is nil, not " + typeName(to)
	case held == nil:
		return fmt.Sprintf("%s is nil, not %s", typeName(from), typeName(to))
	case toInterface:
		missing, _ := types.MissingMethod(m.goType(held), wanted, true)
		return fmt.Sprintf("%s is not %s: missing method %s", typeName(m.goType(held)), typeName(to), missing.Name())
	case typeName(m.goType(held)) == typeName(to):
		return fmt.Sprintf("%s is %s, not %[2]s (types from different scopes)", typeName(from), typeName(to))
	}
	return fmt.Sprintf("%s is %s, not %s", typeName(from), typeName(m.goType(held)), typeName(to))
}

// FindMethod is for a method of an interface.
func (m *Machine) FindMethod(name string) Finder {
	var known *Type
	var method *Func
	return func(in, out []reflect.Value) *Func {
		args, receiver := in[:len(in)-1], in[len(in)-1]
		if receiver.IsNil() {
			m.NilPointer(nil, nil)
		}
		b, ours := receiver.Interface().(Boxed)
		if !ours {
			m.CallHost(receiver.Elem().MethodByName(name))(args, out)
			return nil
		}
		if b.typ != known {
			known, method = b.typ, b.typ.Methods[name]
		}
		return m.pass(method, args, reflect.ValueOf(b.value))
	}
}
