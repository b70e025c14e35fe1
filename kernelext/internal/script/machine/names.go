package machine

import "reflect"

// Name returns the name of a function of one parameter, if [Machine.Bind] made it.
// All those share their code, so the function is called, and answers without running.
func (m *Machine) Name(function reflect.Value) (name string, interpreted bool) {
	if function.Pointer() != reflect.MakeFunc(function.Type(), nil).Pointer() {
		return "", false
	}
	m.asked = &name
	defer func() { m.asked = nil }()
	function.Call([]reflect.Value{reflect.Zero(function.Type().In(0))})
	return name, true
}

// IsMethod reports whether a function is a compiled method that the program has bound to a value.
// Package reflect makes those, and they too share their code.
func (m *Machine) IsMethod(function reflect.Value) bool {
	return function.Pointer() == reflect.ValueOf(m).Method(0).Pointer()
}
