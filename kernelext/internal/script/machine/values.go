package machine

import (
	"math"
	"reflect"
	"unicode/utf8"
	"unsafe"
)

// Mark does nothing. As an operation, it notes the site.
func Mark(_, _ []reflect.Value) {}

// NewVariable is the built-in new. An input is the first value.
func (m *Machine) NewVariable(in, out []reflect.Value) {
	t := out[0].Type().Elem()
	m.reserve(1, t.Size())
	p := reflect.New(t)
	if len(in) > 0 {
		p.Elem().Set(in[0])
	}
	out[0].Set(p)
}

// Convert converts between numbers, strings, bytes and runes, and from a slice to an array.
func (m *Machine) Convert(in, out []reflect.Value) {
	from, to := in[0], out[0]
	switch {
	case from.CanInt() && to.CanInt():
		to.SetInt(from.Int())
	case from.CanInt() && to.Kind() == reflect.Float64:
		to.SetFloat(float64(from.Int()))
	case from.CanInt() && to.Kind() == reflect.Float32:
		to.SetFloat(float64(float32(from.Int()))) // by way of float64 it would be rounded twice
	case from.CanUint() && to.Kind() == reflect.Float32:
		to.SetFloat(float64(float32(from.Uint())))
	default:
		array := to.Type()
		if array.Kind() == reflect.Pointer {
			array = array.Elem()
		}
		if from.Kind() == reflect.Slice && array.Kind() == reflect.Array && from.Len() < array.Len() {
			m.fail("cannot convert slice with length %d to array or pointer to array with length %d", from.Len(), array.Len())
		}
		m.charge(weight(from))
		to.Set(from.Convert(to.Type()))
	}
}

// weight is the steps that it costs to go through a value once.
func weight(v reflect.Value) int {
	switch v.Kind() {
	case reflect.String:
		return v.Len() / 4
	case reflect.Slice, reflect.Map:
		return v.Len()
	case reflect.Interface:
		if b, ok := v.Interface().(Boxed); ok {
			return weight(reflect.ValueOf(b.value))
		}
		return weight(v.Elem())
	}
	return 0
}

// Join is + on strings.
func (m *Machine) Join(in, out []reflect.Value) {
	m.reserve(in[0].Len()+in[1].Len(), 1)
	out[0].SetString(in[0].String() + in[1].String())
}

// Min is the built-in min of two floating-point numbers.
func Min(in, out []reflect.Value) { out[0].SetFloat(min(in[0].Float(), in[1].Float())) }

// Max is the built-in max of two floating-point numbers.
func Max(in, out []reflect.Value) { out[0].SetFloat(max(in[0].Float(), in[1].Float())) }

// NextRune gives the rune of a string at an offset, and the offset of the next.
func NextRune(in, out []reflect.Value) {
	r, size := utf8.DecodeRuneInString(in[0].String()[in[1].Int():])
	out[0].SetInt(int64(r))
	out[1].SetInt(in[1].Int() + int64(size))
}

// whole reads an integer of any type. One too big for an int is past every limit anyway.
func whole(v reflect.Value) int {
	if v.CanInt() {
		return int(v.Int())
	}
	return int(min(v.Uint(), math.MaxInt))
}

// blank makes into a zero struct or array, or a new slice of the given length, and returns its memory.
func (m *Machine) blank(into reflect.Value, length int) unsafe.Pointer {
	const stepsPerValue = 6
	m.charge(stepsPerValue)
	if into.SetZero(); into.Kind() != reflect.Slice {
		return unsafe.Pointer(into.UnsafeAddr())
	}
	m.reserve(length, into.Type().Elem().Size())
	into.Set(reflect.MakeSlice(into.Type(), length, length))
	return into.UnsafePointer()
}

// Compose builds a struct, an array or a slice. The i-th input is a parts[i], and goes offsets[i] bytes into it.
func (m *Machine) Compose(length int, offsets []uintptr, parts []reflect.Type) Op {
	copiers := make([]copier, len(parts))
	for i, t := range parts {
		if t.Size() > 0 {
			copiers[i] = copierOf(t)
		}
	}
	return func(in, out []reflect.Value) {
		base := m.blank(out[0], length)
		for i, v := range in {
			if copiers[i] != nil {
				copiers[i](unsafe.Add(base, offsets[i]), unsafe.Pointer(v.UnsafeAddr()))
			}
		}
	}
}

// A Recipe fills in one constant part of a literal.
type Recipe struct {
	Offset uintptr
	Type   reflect.Type
	Fill   func(into reflect.Value)
}

// Cook is [Machine.Compose] for constant parts.
func (m *Machine) Cook(length int, parts []Recipe) func(into reflect.Value) {
	return func(into reflect.Value) {
		base := m.blank(into, length)
		m.charge(len(parts))
		for _, part := range parts {
			if size := part.Type.Size(); size > 0 && into.Kind() == reflect.Slice {
				part.Fill(into.Index(int(part.Offset / size))) // quicker than NewAt
			} else if size > 0 {
				part.Fill(reflect.NewAt(part.Type, unsafe.Add(base, part.Offset)).Elem())
			}
		}
	}
}
