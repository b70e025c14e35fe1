// Package machine runs a lowered program on Yaegi.
//
// Yaegi is given only the core that package lower writes: variables, arithmetic,
// jumps, and calls without arguments. Every type is made here and handed over
// ready, and values enter and leave a call through global variables, the
// registers. What the core cannot say is an [Action], which is compiled Go.
package machine

import (
	"errors"
	"fmt"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"reflect"
	"strings"
	"sync/atomic"
	"unsafe"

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
	Type  reflect.Type
	Value reflect.Value
	// Known is what a constant holds.
	Known reflect.Value
	// name is set if the core's source mentions it. Yaegi knows of no other.
	name    string
	address unsafe.Pointer
	// apart is true of a large local variable. It has no Value, and address leads to a pointer to it.
	apart bool
}

// A Func is a function of the core. It takes its arguments from In, and leaves its results in Out.
type Func struct {
	Name string
	// Declared is the student's name for the function, if its value may be asked for that.
	Declared string
	In, Out  []*Var
	run      func()
	locals
}

// A Machine holds one program. It is first filled in, then loaded, then run.
type Machine struct {
	// asked, if not nil, is where a function value that is called writes its name, in place of running.
	asked *string

	// Fuel counts down the steps that are left.
	Fuel *Var
	// Way tells the core where to jump: back to which call, or into which function.
	Way *Var
	// Muted is true while nothing that is printed would be shown.
	Muted *Var

	world     World
	symbols   map[string]reflect.Value
	typeNames map[reflect.Type]string
	globals   []*Var
	// declarations is the source for the variables that have been mentioned.
	declarations strings.Builder
	mentioned    int
	registers    map[register]*Var
	funcs        []*Func
	statements   [][]func()
	onLoad       []func()
	described    typeutil.Map // of *Type

	// fuel is where Fuel is kept, and turnEnd how low it may go before the program gives way or ends.
	fuel            *int64
	budget, turnEnd int64
	// depth counts down the calls that may still nest, and active are those under way.
	depth  int
	active []call
	way    *int
	// returned is the closure that compiled code called last.
	returned  *closure
	site      atomic.Int64
	deferring []*frame
	// raised is the panic that is on its way out, if the machine began it.
	raised *Panic
	chance chance
}

type register struct {
	typ   reflect.Type
	index int
	// operand is true of one that holds an operand for a single line.
	operand bool
}

// New returns an empty machine.
func New(w World) *Machine {
	m := &Machine{
		world: w, chance: newChance(w.Seed), depth: MaxDepth,
		symbols: map[string]reflect.Value{}, typeNames: map[reflect.Type]string{}, registers: map[register]*Var{},
	}
	m.Fuel, m.Muted = m.Global(reflect.TypeFor[int64]()), m.Global(reflect.TypeFor[bool]())
	m.Way = m.Global(reflect.TypeFor[int]())
	return m
}

// typeName returns the core's name for a type.
func (m *Machine) typeName(t reflect.Type) string {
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
	v := &Var{Type: t}
	m.globals = append(m.globals, v)
	return v
}

// Mention returns the name by which the core's source uses v.
func (m *Machine) Mention(v *Var) string {
	if v.name == "" {
		v.name = fmt.Sprint("G", m.mentioned)
		m.mentioned++
		fmt.Fprintf(&m.declarations, "var %s %s\n", v.name, m.typeName(v.Type))
	}
	return v.name
}

// Constant adds a variable that starts with the given value. The core has no
// literals, because Yaegi's arithmetic on them is not Go's.
func (m *Machine) Constant(value reflect.Value) *Var {
	v := m.Global(value.Type())
	v.Known = value
	m.onLoad = append(m.onLoad, func() { v.Value.Set(value) })
	return v
}

// IsWholeConstant reports whether v is a constant of an integer type.
func (v *Var) IsWholeConstant() bool { return v.Known.CanInt() || v.Known.CanUint() }

// Literal is [Machine.Mention] for a constant that Yaegi may know to be one.
func (m *Machine) Literal(v *Var) string { return m.export("K", v.Known.Convert(v.Type)) }

// Argument returns the register for the i-th argument of any call, if it has type t.
func (m *Machine) Argument(t reflect.Type, i int) *Var { return m.register(register{t, i, false}) }

// Operand is [Machine.Argument] for the i-th operand of a line, if that must first be fetched.
func (m *Machine) Operand(t reflect.Type, i int) *Var { return m.register(register{t, i, true}) }

func (m *Machine) register(key register) *Var {
	if m.registers[key] == nil {
		m.registers[key] = m.Global(key.typ)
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

// reach notes that the program is at a place, if that is one.
func (m *Machine) reach(at token.Pos) {
	if at.IsValid() && m.site.Load() != int64(at) {
		m.site.Store(int64(at))
	}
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
	if err := errors.Join(yaegi.Use(m.hooks()), yaegi.Use(interp.Exports{"machine/machine": m.symbols})); err != nil {
		return err
	}
	if _, err := yaegi.Eval("package main\nimport . \"machine\"\n" + m.declarations.String() + functions); err != nil {
		return err
	}
	defined := yaegi.Symbols("main")["main"]
	for _, v := range m.globals {
		switch {
		case v.apart:
			v.address = unsafe.Pointer(new(unsafe.Pointer))
			continue
		case v.name != "":
			v.Value = defined[v.name]
		default:
			v.Value = reflect.New(v.Type).Elem()
		}
		v.address = unsafe.Pointer(v.Value.UnsafeAddr())
	}
	m.fuel, m.way = (*int64)(m.Fuel.address), (*int)(m.Way.address)
	for _, f := range m.funcs {
		f.load()
		if code, ok := defined[f.Name]; ok {
			f.run = code.Interface().(func())
		}
	}
	for _, step := range m.onLoad {
		step()
	}
	return nil
}

type noFiles struct{}

func (noFiles) Open(string) (fs.File, error) { return nil, fs.ErrNotExist }
