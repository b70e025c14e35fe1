package machine

import (
	"errors"
	"fmt"
	"go/types"
	"reflect"
	"runtime"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/host/bridge"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Panic is a program's panic on its way out. It wraps an error that explains it and says where it began.
type Panic struct {
	value   any
	explain func() error
}

func (p *Panic) Error() string { return p.explain().Error() }

// Unwrap returns the explanation.
func (p *Panic) Unwrap() error { return p.explain() }

// A runtimeError reads exactly as the one that compiled Go would raise.
type runtimeError string

func (e runtimeError) Error() string { return string(e) }
func (runtimeError) RuntimeError()   {}

// caught places a panic at the current site, unless it has its place already.
func (m *Machine) caught(value any) *Panic {
	if p, ok := value.(*Panic); ok {
		m.raised = nil
		return p
	}
	at := m.Site()
	return &Panic{value, func() error { return m.world.Place(at, m.cause(value)) }}
}

func (m *Machine) cause(value any) error {
	if mistake, ok := value.(bridge.Mistake); ok {
		return mistake.Err
	}
	if _, ours := value.(Boxed); ours {
		return message.Panic(fmt.Sprint(value))
	}
	if _, isError := value.(error); !isError {
		value = m.printable(value)
	}
	return message.Panic(value)
}

func (m *Machine) raise(value any) {
	m.raised = m.caught(value)
	panic(m.raised)
}

// unwinding is Yaegi's standard error, which it writes to for each frame that a panic leaves.
type unwinding struct{ *Machine }

// Write charges for that work. It takes quadratic time, so a panic from deep down
// that nothing can recover ends the process at once.
func (u unwinding) Write(text []byte) (int, error) {
	const stepsPerFrame, deep = 4000, 200
	u.charge(stepsPerFrame)
	if len(u.deferring) == 0 && MaxDepth-u.depth > deep && u.raised != nil {
		u.world.Abort(errors.Unwrap(u.raised), false)
	}
	return len(text), nil
}

func (m *Machine) fail(format string, args ...any) {
	m.raise(runtimeError("runtime error: " + fmt.Sprintf(format, args...)))
}

// Panic is the built-in panic.
func (m *Machine) Panic(in, _ []reflect.Value) {
	if in[0].IsNil() {
		m.raise(new(runtime.PanicNilError))
	}
	m.raise(in[0].Interface())
}

// NilPointer raises the panic for using nil.
func (m *Machine) NilPointer(_, _ []reflect.Value) {
	m.fail("invalid memory address or nil pointer dereference")
}

// NilReceiver raises the panic for calling a method of t through an interface that holds a nil *t.
func (m *Machine) NilReceiver(t types.Type, method string) Op {
	name, _, generic := strings.Cut(typeName(t), "[")
	if generic {
		name += "[...]"
	}
	_, short, _ := strings.Cut(name, ".")
	return func(_, _ []reflect.Value) {
		m.raise(runtimeError(fmt.Sprintf("value method %s.%s called using nil *%s pointer", name, method, short)))
	}
}

// ZeroDivisor raises the panic for dividing a whole number by zero.
func (m *Machine) ZeroDivisor(_, _ []reflect.Value) { m.fail("integer divide by zero") }

// NegativeShift raises the panic for shifting by less than zero.
func (m *Machine) NegativeShift(_, _ []reflect.Value) { m.fail("negative shift amount") }

// LoopResumed raises the panic for an iterator that goes on after its loop has ended.
func (m *Machine) LoopResumed(_, _ []reflect.Value) {
	m.fail("range function continued iteration after function for loop body returned false")
}

// A frame is a call, under way, of a function that defers.
type frame struct {
	depth    int
	deferred []func()
	// panicking is the panic that the deferred calls may recover.
	panicking *Panic
}

// Protect runs the body of a function that defers, and then the deferred calls.
func (m *Machine) Protect(in, _ []reflect.Value) {
	f := &frame{depth: m.depth, deferred: []func(){in[0].Interface().(func())}}
	m.deferring = append(m.deferring, f)
	for n := 1; n > 0; n = len(f.deferred) {
		call := f.deferred[n-1]
		f.deferred = f.deferred[:n-1]
		m.try(f, call)
	}
	m.deferring = m.deferring[:len(m.deferring)-1]
	if f.panicking != nil {
		panic(f.panicking)
	}
}

func (m *Machine) try(f *frame, call func()) {
	defer func() {
		if value := recover(); value != nil {
			f.panicking = m.caught(value)
		}
	}()
	call()
}

// Defer adds a call to the innermost function that defers.
func (m *Machine) Defer(in, _ []reflect.Value) {
	f := m.deferring[len(m.deferring)-1]
	f.deferred = append(f.deferred, in[0].Interface().(func()))
}

// Recover is the built-in recover. It works only one call below a frame that is panicking.
func (m *Machine) Recover(_, out []reflect.Value) {
	out[0].SetZero()
	for _, f := range m.deferring {
		if f.panicking != nil && f.depth == m.depth+1 {
			out[0].Set(reflect.ValueOf(f.panicking.value))
			f.panicking = nil
		}
	}
}
