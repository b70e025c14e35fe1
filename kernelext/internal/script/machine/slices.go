package machine

import "reflect"

// MakeSlice is the built-in make, given a length and perhaps a capacity.
func (m *Machine) MakeSlice(in, out []reflect.Value) {
	length, capacity := whole(in[0]), whole(in[len(in)-1])
	if length < 0 {
		m.fail("makeslice: len out of range")
	} else if capacity < length {
		m.fail("makeslice: cap out of range")
	}
	m.reserve(capacity, out[0].Type().Elem().Size())
	out[0].Set(reflect.MakeSlice(out[0].Type(), length, capacity))
}

// Append is the built-in append, given single elements.
func (m *Machine) Append(in, out []reflect.Value) {
	at := m.extend(in[0], out[0], len(in)-1)
	for i, v := range in[1:] {
		out[0].Index(at + i).Set(v)
	}
}

// AppendAll is the built-in append, given a slice or a string to spread.
func (m *Machine) AppendAll(in, out []reflect.Value) {
	at := m.extend(in[0], out[0], in[1].Len())
	m.charge(weight(in[1]))
	reflect.Copy(out[0].Slice(at, out[0].Len()), in[1])
}

// extend sets longer to s with room for n more elements, and returns where they go.
func (m *Machine) extend(s, longer reflect.Value, n int) int {
	length := s.Len()
	if length+n > s.Cap() {
		m.reserve(length+n, s.Type().Elem().Size())
	}
	longer.Set(s)
	longer.Grow(n)
	longer.SetLen(length + n)
	return length
}

// Copy is the built-in copy.
func (m *Machine) Copy(in, out []reflect.Value) {
	n := reflect.Copy(in[0], in[1])
	m.charge(n * int(in[0].Type().Elem().Size()) / BytesPerStep)
	out[0].SetInt(int64(n))
}

// Clear is the built-in clear.
func (m *Machine) Clear(in, _ []reflect.Value) {
	m.charge(weight(in[0]))
	in[0].Clear()
}

// Cap is the built-in cap of a slice.
func Cap(in, out []reflect.Value) { out[0].SetInt(int64(in[0].Cap())) }

// Slice is a slice expression. The inputs are a string, a slice or a pointer to
// an array, the low bound, and the high bound and the capacity if they are written.
func (m *Machine) Slice(in, out []reflect.Value) {
	s := reflect.Indirect(in[0])
	low, high, room, measure := whole(in[1]), s.Len(), s.Len(), "length"
	if len(in) > 2 {
		high = whole(in[2])
	}
	if s.Kind() == reflect.Slice {
		room, measure = s.Cap(), "capacity"
	}
	within := func(n, limit int, negative, beyond string) {
		if n < 0 {
			m.fail("slice bounds out of range "+negative, n)
		} else if n > limit {
			m.fail("slice bounds out of range "+beyond, n, limit)
		}
	}
	if len(in) < 4 {
		within(high, room, "[:%d]", "[:%d] with "+measure+" %d")
		within(low, high, "[%d:]", "[%d:%d]")
		out[0].Set(s.Slice(low, high))
		return
	}
	capacity := whole(in[3])
	within(capacity, room, "[::%d]", "[::%d] with "+measure+" %d")
	within(high, capacity, "[:%d:]", "[:%d:%d]")
	within(low, high, "[%d::]", "[%d:%d:]")
	out[0].Set(s.Slice3(low, high, capacity))
}
