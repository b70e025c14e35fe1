package machine

import (
	"cmp"
	"reflect"
	"slices"
)

// MakeMap is the built-in make. The size is only a hint, so it is not taken.
func MakeMap(_, out []reflect.Value) { out[0].Set(reflect.MakeMap(out[0].Type())) }

// Lookup gives a map's value for a key, and whether it has one if there is a second output.
func (m *Machine) Lookup(in, out []reflect.Value) {
	m.checkKey(in[1], in[0].Len() == 0)
	v := in[0].MapIndex(in[1])
	if v.IsValid() {
		out[0].Set(v)
	} else {
		out[0].SetZero()
	}
	if len(out) > 1 {
		out[1].SetBool(v.IsValid())
	}
}

// Store sets a map's value for a key.
func (m *Machine) Store(in, _ []reflect.Value) {
	if in[0].IsNil() {
		m.raise(runtimeError("assignment to entry in nil map"))
	}
	m.checkKey(in[1], false)
	in[0].SetMapIndex(in[1], in[2])
}

// Delete is the built-in delete.
func (m *Machine) Delete(in, _ []reflect.Value) {
	m.checkKey(in[1], in[0].Len() == 0)
	in[0].SetMapIndex(in[1], reflect.Value{})
}

type entry struct{ key, value reflect.Value }

// sortedEntries orders a map as fmt prints it.
func sortedEntries(table reflect.Value) []entry {
	entries := make([]entry, 0, table.Len())
	for key, value := range table.Seq2() {
		entries = append(entries, entry{key, value})
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return compare(a.key, b.key) })
	return entries
}

func compare(a, b reflect.Value) int {
	switch kind := a.Kind(); {
	case a.CanInt():
		return cmp.Compare(a.Int(), b.Int())
	case a.CanUint():
		return cmp.Compare(a.Uint(), b.Uint())
	case a.CanFloat():
		return cmp.Compare(a.Float(), b.Float())
	case kind == reflect.String:
		return cmp.Compare(a.String(), b.String())
	case kind == reflect.Bool:
		return compareBools(a.Bool(), b.Bool())
	case kind == reflect.Struct:
		return compareParts(a.NumField(), a.Field, b.Field)
	case kind == reflect.Array:
		return compareParts(a.Len(), a.Index, b.Index)
	case kind != reflect.Interface:
		return cmp.Compare(a.Pointer(), b.Pointer())
	case a.IsNil() || b.IsNil():
		return compareBools(!a.IsNil(), !b.IsNil())
	case a.Elem().Type() != b.Elem().Type():
		return cmp.Compare(a.Elem().Type().String(), b.Elem().Type().String())
	}
	return compare(a.Elem(), b.Elem())
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

func compareParts(n int, a, b func(int) reflect.Value) int {
	for i := range n {
		if order := compare(a(i), b(i)); order != 0 {
			return order
		}
	}
	return 0
}

// A walk is a range over a map, under way.
type walk struct {
	table reflect.Value
	left  []entry
}

// StartWalk begins a range over a map. As in Go the order is random, but here it follows from the seed.
func (m *Machine) StartWalk(in, out []reflect.Value) {
	const stepsPerEntry = 50
	w := &walk{copyOf(in[0]), sortedEntries(in[0])}
	m.charge(stepsPerEntry * len(w.left))
	m.chance.order.Shuffle(len(w.left), func(i, j int) { w.left[i], w.left[j] = w.left[j], w.left[i] })
	out[0].Set(reflect.ValueOf(w))
}

// NextEntry gives a walk's next key and value, and whether there was one.
func NextEntry(in, out []reflect.Value) {
	w := in[0].Interface().(*walk)
	for len(w.left) > 0 {
		e := w.left[0]
		w.left = w.left[1:]
		// A key that holds NaN cannot be looked up again, nor can it have been deleted.
		if e.key.Equal(e.key) {
			e.value = w.table.MapIndex(e.key)
		}
		if e.value.IsValid() {
			setAll(out, []reflect.Value{e.key, e.value, reflect.ValueOf(true)})
			return
		}
	}
	out[2].SetBool(false)
}
