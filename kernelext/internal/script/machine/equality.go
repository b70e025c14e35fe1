package machine

import (
	"go/types"
	"reflect"
)

// Go's runtime would hash and compare a [Boxed] by its erased type, and name that type
// in its panic. So the interfaces inside a value are looked at here first.

// unbox returns what a non-nil interface holds, and its type if it is one of the program's.
func unbox(v reflect.Value) (*Type, reflect.Value) {
	if b, ok := v.Interface().(Boxed); ok {
		return b.typ, reflect.ValueOf(b.value)
	}
	return nil, v.Elem()
}

// incomparable returns the name of the type that [unbox] found, if == is not defined on it.
func incomparable(t *Type, held reflect.Value) string {
	switch {
	case t != nil && !types.Comparable(t.Go):
		return typeName(t.Go)
	case t == nil && !held.Type().Comparable():
		return held.Type().String()
	}
	return ""
}

// inside returns the fields or elements of a value that the program has built, if an interface may be among them.
func inside(v reflect.Value) (n int, part func(reflect.Value, int) reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Struct && v.Type().Name() == "":
		return v.NumField(), reflect.Value.Field
	case kind == reflect.Array && mayHoldBox(v.Type().Elem()):
		return v.Len(), reflect.Value.Index
	}
	return 0, nil
}

func mayHoldBox(t reflect.Type) bool { return t.Kind() == reflect.Interface || isComposite(t.Kind()) }

// unhashable returns the name of the first type in key that no map takes, or "".
func unhashable(key reflect.Value) string {
	if key.Kind() == reflect.Interface && !key.IsNil() {
		t, held := unbox(key)
		if name := incomparable(t, held); name != "" {
			return name
		}
		key = held
	}
	n, part := inside(key)
	for i := range n {
		if name := unhashable(part(key, i)); name != "" {
			return name
		}
	}
	return ""
}

// checkKey panics over a key that cannot be hashed. Go words it differently for a search of an empty map.
func (m *Machine) checkKey(key reflect.Value, inVain bool) {
	if name := unhashable(key); name != "" && inVain {
		m.raise(runtimeError("hash of unhashable type: " + name))
	} else if name != "" {
		m.fail("hash of unhashable type %s", name)
	}
}

// Equal is == on values that are neither numbers nor strings.
func (m *Machine) Equal(in, out []reflect.Value) { out[0].SetBool(m.equal(in[0], in[1])) }

// equal stops at the first difference, as Go does, so what lies past it cannot panic.
func (m *Machine) equal(a, b reflect.Value) bool {
	if a.Kind() == reflect.Interface && !a.IsNil() && !b.IsNil() {
		var typeA, typeB *Type
		typeA, a = unbox(a)
		if typeB, b = unbox(b); typeA != typeB || a.Type() != b.Type() {
			return false
		}
		if name := incomparable(typeA, a); name != "" {
			m.fail("comparing uncomparable type %s", name)
		}
	}
	n, part := inside(a)
	for i := range n {
		if !m.equal(part(a, i), part(b, i)) {
			return false
		}
	}
	return n > 0 || a.Interface() == b.Interface()
}
