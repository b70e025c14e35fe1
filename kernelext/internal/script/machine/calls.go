package machine

import (
	"go/token"
	"reflect"
	"slices"
	"unsafe"
)

const stepsPerCall = 30

// Call runs f from compiled code. If f fails, Call panics with a [*Panic].
func (m *Machine) Call(f *Func, args ...reflect.Value) []reflect.Value {
	depth, active, returned := m.depth, len(m.active), false
	defer func() {
		if !returned {
			for m.depth = depth; len(m.active) > active; {
				m.leave()
			}
			panic(m.caught(recover()))
		}
	}()
	m.pass(f, args)
	f.run()
	returned = true
	return copies(valuesOf(f.Out))
}

// pass readies a call of f.
func (m *Machine) pass(f *Func, args []reflect.Value, more ...reflect.Value) *Func {
	m.charge(stepsPerCall)
	for i, arg := range args {
		f.In[i].Value.Set(arg)
	}
	for i, arg := range more {
		f.In[len(args)+i].Value.Set(arg)
	}
	return f
}

// A Finder is an operation that calls its last input with the others. If that comes down
// to a function of the core, it only passes the arguments, and returns the function.
// The results then need no moving, since the outputs are the registers that it leaves them in.
type Finder func(in, out []reflect.Value) *Func

// Choose makes a call by way of find. If it is of one of the members, which the core
// can jump to, it is left to the core. Way becomes that member's number, or else -1.
func (m *Machine) Choose(at token.Pos, find Finder, in, out []*Var, members []*Func) Action {
	return m.Operation(at, func(in, out []reflect.Value) {
		f := find(in, out)
		way := slices.Index(members, f)
		if way < 0 && f != nil {
			f.run()
		}
		*m.way = way
	}, in, out)
}

// copies replaces each value by one that no longer follows its variable.
func copies(values []reflect.Value) []reflect.Value {
	for i, v := range values {
		values[i] = copyOf(v)
	}
	return values
}

func copyOf(v reflect.Value) reflect.Value {
	own := reflect.New(v.Type()).Elem()
	own.Set(v)
	return own
}

// A closure is what lies behind one of the program's function values.
type closure struct {
	identity unsafe.Pointer
	core     *Func
	bound    []reflect.Value
}

// identityOf tells the function value in a variable from every other that exists.
func identityOf(variable reflect.Value) unsafe.Pointer {
	return *(*unsafe.Pointer)(unsafe.Pointer(variable.UnsafeAddr()))
}

// Bind makes a function value of f. The inputs become f's last arguments.
func (m *Machine) Bind(f *Func) Op {
	return func(in, out []reflect.Value) {
		c, signature := &closure{core: f, bound: copies(slices.Clone(in))}, out[0].Type()
		out[0].Set(reflect.MakeFunc(signature, func(args []reflect.Value) []reflect.Value {
			if m.asked != nil {
				*m.asked = f.Declared
				return []reflect.Value{reflect.Zero(signature.Out(0))}
			}
			results := m.Call(f, append(args, c.bound...)...)
			m.returned = c
			return results
		}))
		c.identity = identityOf(out[0])
	}
}

// FindValue is for a function value. It remembers the closure that it met last, and calls any other through package reflect.
func (m *Machine) FindValue() Finder {
	known := &closure{}
	return func(in, out []reflect.Value) *Func {
		args, function := in[:len(in)-1], in[len(in)-1]
		identity := identityOf(function)
		if identity == nil {
			m.NilPointer(nil, nil)
		}
		if identity == known.identity {
			return m.pass(known.core, args, known.bound...)
		}
		setAll(out, function.Call(args))
		if m.returned != nil && m.returned.identity == identity {
			known = m.returned
		}
		return nil
	}
}

func setAll(out, results []reflect.Value) {
	for i, result := range results {
		out[i].Set(result)
	}
}
