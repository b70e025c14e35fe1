package bridge

import "reflect"

// asked is where the function that is being called must write its name, or nil.
var asked *string

// AskName returns the name of an interpreted function of one parameter. The runtime
// does not know it, so the function is called, and answers through [TellName].
func AskName(function reflect.Value) (name string) {
	asked = &name
	defer func() { asked = nil }()
	function.Call([]reflect.Value{reflect.Zero(function.Type().In(0))})
	return name
}

// TellName reports whether the call under way comes from [AskName]. If so, the function must not run.
func TellName(name string) bool {
	if asked != nil {
		*asked = name
	}
	return asked != nil
}
