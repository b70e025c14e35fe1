// Package machine runs a lowered program on Yaegi.
//
// Yaegi is given only the core that package lower writes: variables, arithmetic,
// indexing, jumps, and calls without arguments. Every type is made here and
// handed over ready, and values enter and leave a call through global variables,
// the registers. What the core cannot say is an [Op], which is compiled Go.
package machine

import (
	"fmt"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"reflect"
	"strings"
	"sync/atomic"

	"github.com/traefik/yaegi/interp"
	"golang.org/x/tools/go/types/typeutil"
)

// A World is what a program may touch outside itself.
type World struct {
	Output io.Writer
	// Seed seeds math/rand and the order of maps.
	Seed uint64
	// Place turns a cause into an error that says where in the source it arose.
	Place func(at token.Pos, cause error) error
	// Abort ends the worker over a fault that no program may recover from.
	Abort func(fault error, limit bool)
	// TypeOf gives the checker's view of a compiled type.
	TypeOf func(reflect.Type) types.Type
}

// A Var is a global variable of the core. It has its Value once the machine is loaded.
type Var struct {
	Name  string
	Type  reflect.Type
	Value reflect.Value
}

// A Func is a function of the core. It takes its arguments from In, and leaves its results in Out.
type Func struct {
	Name string
	// Declared is the student's name for the function, if its value may be asked for that.
	Declared string
	In, Out  []*Var
	run      func()
}

// An Op is a step in compiled Go. It must not change its inputs, and must have
// read them before it calls back into the program, which reuses the registers.
type Op func(in, out []reflect.Value)

// A Machine holds one program. It is first filled in, then loaded, then run.
type Machine struct {
	// asked, if not nil, is where a function value that is called writes its name, in place of running.
	asked *string

	// Fuel counts down the steps that are left, and Depth the calls that may still nest.
	Fuel, Depth *Var
	// TurnEnd is the Fuel below which the program gives way, where it has [OneThread].
	TurnEnd *Var
	// Muted is true while nothing that is printed would be shown.
	Muted *Var

	world     World
	symbols   map[string]reflect.Value
	typeNames map[reflect.Type]string
	globals   []*Var
	registers map[register]*Var
	funcs     []*Func
	bounds    []*Bounds
	onLoad    []func()
	described typeutil.Map // of *Type

	budget    int64
	site      atomic.Int64
	deferring []*frame
	// raised is the panic that is on its way out, if the machine began it.
	raised *Panic
	chance chance
}

type register struct {
	typ   reflect.Type
	index int
}

// New returns an empty machine.
func New(w World) *Machine {
	m := &Machine{
		world: w, chance: newChance(w.Seed),
		symbols: map[string]reflect.Value{}, typeNames: map[reflect.Type]string{}, registers: map[register]*Var{},
	}
	m.Fuel, m.Depth = m.Global(reflect.TypeFor[int64]()), m.Constant(reflect.ValueOf(int64(MaxDepth)))
	m.TurnEnd, m.Muted = m.Global(reflect.TypeFor[int64]()), m.Global(reflect.TypeFor[bool]())
	return m
}

// TypeName returns the core's name for a type.
func (m *Machine) TypeName(t reflect.Type) string {
	if m.typeNames[t] == "" {
		m.typeNames[t] = m.export("T", reflect.Zero(reflect.PointerTo(t)))
	}
	return m.typeNames[t]
}

func (m *Machine) export(prefix string, v reflect.Value) string {
	name := fmt.Sprint(prefix, len(m.symbols))
	m.symbols[name] = v
	return name
}

// Global adds a variable that starts at zero.
func (m *Machine) Global(t reflect.Type) *Var {
	v := &Var{Name: fmt.Sprint("G", len(m.globals)), Type: t}
	m.TypeName(t)
	m.globals = append(m.globals, v)
	return v
}

// Constant adds a variable that starts with the given value. The core has no
// literals, because Yaegi's arithmetic on them is not Go's.
func (m *Machine) Constant(value reflect.Value) *Var {
	v := m.Global(value.Type())
	m.onLoad = append(m.onLoad, func() { v.Value.Set(value) })
	return v
}

// Argument returns the register for the i-th argument of any call, if it has type t.
func (m *Machine) Argument(t reflect.Type, i int) *Var {
	key := register{t, i}
	if m.registers[key] == nil {
		m.registers[key] = m.Global(t)
	}
	return m.registers[key]
}

// Result is [Machine.Argument] for the i-th result.
func (m *Machine) Result(t reflect.Type, i int) *Var { return m.Argument(t, -1-i) }

// NewFunc names a function that the core's source will define.
func (m *Machine) NewFunc() *Func {
	f := &Func{Name: fmt.Sprint("F", len(m.funcs))}
	m.funcs = append(m.funcs, f)
	return f
}

// Operation returns the name by which the core calls op on the given variables.
// A fault in op is blamed on at, or without that on the last place known.
func (m *Machine) Operation(at token.Pos, op Op, in, out []*Var) string {
	var inputs, outputs []reflect.Value
	m.onLoad = append(m.onLoad, func() { inputs, outputs = valuesOf(in), valuesOf(out) })
	return m.export("Op", reflect.ValueOf(func() {
		if at.IsValid() {
			m.site.Store(int64(at))
		}
		op(inputs, outputs)
	}))
}

func valuesOf(vars []*Var) []reflect.Value {
	values := make([]reflect.Value, len(vars))
	for i, v := range vars {
		values[i] = v.Value
	}
	return values
}

// Site is where the program last was. Another goroutine may ask.
func (m *Machine) Site() token.Pos { return token.Pos(m.site.Load()) }

// Load has Yaegi compile the core's functions.
func (m *Machine) Load(functions string) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	yaegi := interp.New(interp.Options{
		Stdin: strings.NewReader(""), Stdout: io.Discard, Stderr: unwinding{m}, SourcecodeFilesystem: noFiles{},
	})
	if err := yaegi.Use(interp.Exports{"machine/machine": m.symbols}); err != nil {
		return err
	}
	var source strings.Builder
	source.WriteString("package main\nimport . \"machine\"\n")
	for _, v := range m.globals {
		fmt.Fprintf(&source, "var %s %s\n", v.Name, m.typeNames[v.Type])
	}
	if _, err := yaegi.Eval(source.String() + functions); err != nil {
		return err
	}
	defined := yaegi.Symbols("main")["main"]
	for _, v := range m.globals {
		v.Value = defined[v.Name]
	}
	for _, f := range m.funcs {
		f.run = defined[f.Name].Interface().(func())
	}
	for _, step := range m.onLoad {
		step()
	}
	return nil
}

type noFiles struct{}

func (noFiles) Open(string) (fs.File, error) { return nil, fs.ErrNotExist }

// Call runs f from compiled code. If f fails, Call panics with a [*Panic].
func (m *Machine) Call(f *Func, args ...reflect.Value) []reflect.Value {
	const stepsPerCall = 30
	m.charge(stepsPerCall)
	depth, returned := m.Depth.Value.Int(), false
	defer func() {
		if !returned {
			m.Depth.Value.SetInt(depth)
			panic(m.caught(recover()))
		}
	}()
	for i, arg := range args {
		f.In[i].Value.Set(arg)
	}
	f.run()
	returned = true
	return copies(valuesOf(f.Out))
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

// Bind makes a function value of f. The inputs become f's last arguments.
func (m *Machine) Bind(f *Func) Op {
	return func(in, out []reflect.Value) {
		bound := copies(append([]reflect.Value(nil), in...))
		signature := out[0].Type()
		out[0].Set(reflect.MakeFunc(signature, func(args []reflect.Value) []reflect.Value {
			if m.asked != nil {
				*m.asked = f.Declared
				return []reflect.Value{reflect.Zero(signature.Out(0))}
			}
			return m.Call(f, append(args, bound...)...)
		}))
	}
}

// CallValue calls the function in the first input with the others.
func (m *Machine) CallValue(in, out []reflect.Value) {
	if in[0].IsNil() {
		m.NilPointer(nil, nil)
	}
	setAll(out, in[0].Call(in[1:]))
}

func setAll(out, results []reflect.Value) {
	for i, result := range results {
		out[i].Set(result)
	}
}
