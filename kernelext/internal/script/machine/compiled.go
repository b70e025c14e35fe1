package machine

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unsafe"
)

// A holder is a value of a compiled type, such as []any or a wrapped error, with a [Boxed]
// somewhere in it. Package fmt alone would lose track of how deep the box lies, and
// under an unexported field it would print the box itself.
type holder struct {
	machine *Machine
	value   any
}

// Format is for package fmt.
func (h holder) Format(state fmt.State, verb rune) {
	switch verb {
	case typeVerb:
		fmt.Fprintf(state, fmt.FormatString(state, 'T'), h.value)
	case addressVerb:
		fmt.Fprintf(state, fmt.FormatString(state, 'p'), h.value)
	default:
		newPrinter(state, h.machine, verb).compiled(copyOf(reflect.ValueOf(h.value)), true, true)
	}
}

// printable returns what to give package fmt in place of arg.
func (m *Machine) printable(arg any) any {
	switch arg.(type) {
	case Boxed, holder:
	default:
		if showsBox(reflect.ValueOf(arg), true) {
			return holder{m, arg}
		}
	}
	return arg
}

func (m *Machine) printables(args []any) []any {
	args = slices.Clone(args)
	for i, arg := range args {
		args[i] = m.printable(arg)
	}
	return args
}

// showsBox reports whether printing v part by part comes upon a box. Only a pointer at the top is followed.
func showsBox(v reflect.Value, top bool) bool {
	switch v.Kind() {
	case reflect.Pointer:
		return top && isComposite(v.Elem().Kind()) && showsBox(v.Elem(), false)
	case reflect.Interface:
		return showsBox(v.Elem(), false)
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Type() == reflect.TypeFor[Boxed]() || showsBox(v.Field(i), false) {
				return true
			}
		}
	case reflect.Slice, reflect.Array:
		for i := 0; i < v.Len() && mayHoldBox(v.Type().Elem()); i++ {
			if showsBox(v.Index(i), false) {
				return true
			}
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			if showsBox(key, false) || showsBox(value, false) {
				return true
			}
		}
	}
	return false
}

// compiled is [printer.print] for a value of a compiled type.
func (p printer) compiled(v reflect.Value, top, visible bool) {
	name := v.Type().String()
	switch kind := v.Kind(); {
	case kind == reflect.Interface:
		p.held(name, v, visible)
	case !showsBox(v, top) || visible && p.printsItself(v.Interface()):
		p.leaf(v.Interface(), top, visible)
	case kind == reflect.Pointer:
		p.write("&")
		p.compiled(v.Elem(), false, visible)
	case kind == reflect.Struct:
		p.fields(name, v, visible)
	case kind == reflect.Map:
		entries := sortedEntries(v)
		p.collection(name, v, "map[", len(entries), func(i int) {
			p.compiled(copyOf(entries[i].key), false, visible)
			p.write(":")
			p.compiled(copyOf(entries[i].value), false, visible)
		})
	default:
		p.collection(name, v, "[", v.Len(), func(i int) { p.compiled(v.Index(i), false, visible) })
	}
}

func (p printer) fields(name string, v reflect.Value, visible bool) {
	p.list(p.choose("{", name+"{"), "}", v.NumField(), func(i int) {
		field := v.Type().Field(i)
		if p.named {
			p.write(field.Name + ":")
		}
		p.compiled(fieldAs(field.Type, v, i), false, visible && field.IsExported())
	})
}

// fieldAs returns the i-th field of an addressable struct, exported or not, as a t.
func fieldAs(t reflect.Type, v reflect.Value, i int) reflect.Value {
	return reflect.NewAt(t, unsafe.Add(v.Addr().UnsafePointer(), v.Type().Field(i).Offset)).Elem()
}

func (p printer) asText() bool { return !p.sharp && strings.ContainsRune("vsxXq", p.verb) }

func (p printer) printsItself(value any) bool {
	switch value.(type) {
	case fmt.Formatter:
		return true
	case error, fmt.Stringer:
		if p.asText() {
			return true
		}
	}
	_, asGo := value.(fmt.GoStringer)
	return asGo && p.sharp
}

// leaf leaves a value to package fmt. Below the top it goes as a field, so that
// fmt follows no pointer, and calls no method of one that is not visible.
func (p printer) leaf(value any, top, visible bool) {
	fields := reflect.ValueOf(struct{ Visible, hidden any }{value, value})
	if !visible {
		value = fields.Field(1)
	} else if !top {
		value = fields.Field(0)
	}
	p.write(p.plain(value))
}
