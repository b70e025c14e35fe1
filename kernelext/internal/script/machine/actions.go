package machine

import (
	"fmt"
	"go/token"
	"reflect"
	"strconv"

	"github.com/traefik/yaegi/interp"
)

// An Action is a line of the core that compiled Go carries out. It is asked for its code once the variables exist.
type Action func() (run func())

func ready(run func()) Action { return func() func() { return run } }

// An Op is an action on any variables. It must not change its inputs, and must have
// read them before it calls back into the program, which reuses the registers.
type Op func(in, out []reflect.Value)

// Operation runs op on the given variables. A fault in op is blamed on at, or without that on the last place known.
func (m *Machine) Operation(at token.Pos, op Op, in, out []*Var) Action {
	return func() func() {
		inputs, outputs := valuesOf(in), valuesOf(out)
		return func() {
			m.reach(at)
			op(inputs, outputs)
		}
	}
}

// Guard runs an operation that does not return, if v is wrong.
func (m *Machine) Guard(at token.Pos, v *Var, wrong func(reflect.Value) bool, fail Op) Action {
	return ready(func() {
		if wrong(v.Value) {
			m.reach(at)
			fail(nil, nil)
		}
	})
}

func valuesOf(vars []*Var) []reflect.Value {
	values := make([]reflect.Value, len(vars))
	for i, v := range vars {
		values[i] = v.Value
	}
	return values
}

// Yaegi calls a compiled function through package reflect, which costs as much as ten lines
// of the core. But it lets its host carry out a conversion, and calls that code directly. So a
// statement is spelt as a conversion to done, from a type that differs only by a number in its tag.
type done struct{ X struct{} }

// Statement returns the core's way to carry out some actions in order.
func (m *Machine) Statement(actions []Action) string {
	number := len(m.statements)
	m.statements = append(m.statements, nil)
	m.onLoad = append(m.onLoad, func() {
		for _, action := range actions {
			m.statements[number] = append(m.statements[number], action())
		}
	})
	field := reflect.TypeFor[done]().Field(0)
	field.Tag = reflect.StructTag(strconv.Itoa(number))
	marker := m.export("S", reflect.Zero(reflect.StructOf([]reflect.StructField{field})))
	return fmt.Sprintf("%s(%s)", m.typeName(reflect.TypeFor[done]()), marker)
}

// hooks give Yaegi the code for each statement. The core has no other conversions.
func (m *Machine) hooks() interp.Exports {
	convert := func(from, _ reflect.Type) func(_, _ reflect.Value) {
		number, _ := strconv.Atoi(string(from.Field(0).Tag))
		runs := &m.statements[number]
		return func(_, _ reflect.Value) {
			for _, run := range *runs {
				run()
			}
		}
	}
	return interp.Exports{"github.com/traefik/yaegi/yaegi": {"convert": reflect.ValueOf(convert)}}
}
