package machine

import (
	"fmt"
	"go/types"
	"io"
	"reflect"
	"slices"
	"strings"
)

// A printer writes a value as package fmt would if it could see the program's types.
type printer struct {
	fmt.State
	machine *Machine
	verb    rune
	// sharp is set by %#v, and named by that or %+v.
	sharp, named bool
}

func newPrinter(state fmt.State, m *Machine, verb rune) printer {
	sharp := verb == 'v' && state.Flag('#')
	return printer{state, m, verb, sharp, sharp || verb == 'v' && state.Flag('+')}
}

// Format is for package fmt.
func (b Boxed) Format(state fmt.State, verb rune) {
	m, v := b.typ.machine, copyOf(reflect.ValueOf(b.value))
	switch verb {
	case typeVerb:
		fmt.Fprintf(state, fmt.FormatString(state, 's'), typeName(b.typ.Go))
	case addressVerb:
		if slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Map, reflect.Func}, v.Kind()) {
			fmt.Fprintf(state, fmt.FormatString(state, 'p'), b.value)
		} else {
			newPrinter(state, m, 'p').wrongVerb(b.typ.Go, v)
		}
	case wrapVerb:
		newPrinter(state, m, 'w').wrongVerb(b.typ.Go, v)
	default:
		newPrinter(state, m, verb).print(b.typ.Go, v, true, true)
	}
}

// wrongVerb names the type, and prints the value without its methods.
func (p printer) wrongVerb(t types.Type, v reflect.Value) {
	p.write("%!" + string(p.verb) + "(" + typeName(t) + "=")
	p.verb = 'v'
	p.structure(t, v, true, false)
	p.write(")")
}

func (p printer) write(text string) { _, _ = io.WriteString(p, text) }

func (p printer) plain(value any) string { return fmt.Sprintf(fmt.FormatString(p, p.verb), value) }

// print writes v, which has type t and is addressable. The methods of a value
// that lies under an unexported field are not visible.
func (p printer) print(t types.Type, v reflect.Value, top, visible bool) {
	switch described, _ := p.machine.Describe(t); {
	case types.IsInterface(t):
		p.held(typeName(t), v, visible)
	case described.Exact:
		p.compiled(v, top, visible)
	case !visible || !p.byMethod(Boxed{described, v.Interface()}):
		p.structure(t, v, top, visible)
	}
}

// held writes what is in v, an interface whose type has the given name.
func (p printer) held(name string, v reflect.Value, visible bool) {
	switch held := v.Interface().(type) {
	case nil:
		p.write(p.choose("<nil>", name+"(nil)"))
	case Boxed:
		p.print(held.typ.Go, copyOf(reflect.ValueOf(held.value)), false, visible)
	default:
		p.compiled(copyOf(v.Elem()), false, visible)
	}
}

func (p printer) choose(usual, sharp string) string {
	if p.sharp {
		return sharp
	}
	return usual
}

// byMethod lets the value print itself, and reports whether it did.
func (p printer) byMethod(b Boxed) (done bool) {
	var method string
	text := (func() string)(nil)
	defer func() {
		if cause := recover(); cause != nil {
			if v := reflect.ValueOf(b.value); v.Kind() == reflect.Pointer && v.IsNil() {
				p.write("<nil>")
			} else {
				fmt.Fprintf(p, "%%!%c(PANIC=%s method: %v)", p.verb, method, p.machine.caught(cause).value)
			}
			done = true
		}
	}()
	switch asText := p.asText(); {
	case b.typ.has("Format", b.Format):
		method = "Format"
		b.call(method, p.State, p.verb)
		return true
	case p.sharp && b.typ.has("GoString", text):
		method = "GoString"
		p.write(b.call(method)[0].String())
		return true
	case asText && b.typ.has("Error", text):
		method = "Error"
	case asText && b.typ.has("String", text):
		method = "String"
	default:
		return false
	}
	p.write(p.plain(b.call(method)[0].String()))
	return true
}

func (p printer) structure(t types.Type, v reflect.Value, top, visible bool) {
	switch u := t.Underlying().(type) {
	case *types.Struct:
		if v.Type().Name() != "" { // as in "type Mine time.Time", whose fields only reflect knows
			p.fields(typeName(t), v, visible)
			return
		}
		p.list(p.choose("{", typeName(t)+"{"), "}", u.NumFields(), func(i int) {
			field := u.Field(i)
			if p.named {
				p.write(field.Name() + ":")
			}
			// A field that makes its struct recursive is stored under a stand-in type.
			described, _ := p.machine.Describe(field.Type())
			value := fieldAs(described.Host, v, i)
			if field.Embedded() && !field.Exported() && value.Kind() == reflect.Struct {
				p.structure(field.Type(), value, false, visible) // its methods are hidden, but not its exported fields
			} else {
				p.print(field.Type(), value, false, visible && field.Exported())
			}
		})
	case *types.Map:
		entries := sortedEntries(v)
		p.collection(typeName(t), v, "map[", len(entries), func(i int) {
			p.print(u.Key(), copyOf(entries[i].key), false, visible)
			p.write(":")
			p.print(u.Elem(), copyOf(entries[i].value), false, visible)
		})
	case *types.Pointer:
		if top && !v.IsNil() && isComposite(v.Elem().Kind()) {
			p.write("&")
			p.print(u.Elem(), v.Elem(), false, visible)
		} else {
			p.address(t, v)
		}
	case *types.Signature:
		p.address(t, v)
	case interface{ Elem() types.Type }:
		if v.Type().Elem().Kind() == reflect.Uint8 && strings.ContainsRune("sqxX", p.verb) {
			p.write(p.plain(v.Interface()))
			return
		}
		p.collection(typeName(t), v, "[", v.Len(), func(i int) { p.print(u.Elem(), v.Index(i), false, visible) })
	default:
		// A wrong verb makes fmt name the type.
		bad := "%!" + string(p.verb) + "("
		p.write(strings.Replace(p.plain(v.Interface()), bad+v.Type().String(), bad+typeName(t), 1))
	}
}

func isComposite(k reflect.Kind) bool {
	return k == reflect.Struct || k == reflect.Array || k == reflect.Slice || k == reflect.Map
}

func (p printer) address(t types.Type, v reflect.Value) {
	if strings.ContainsRune("vpbodxX", p.verb) {
		p.write(strings.Replace(p.plain(v.UnsafePointer()), "unsafe.Pointer", typeName(t), 1))
	} else {
		p.wrongVerb(t, v)
	}
}

func (p printer) collection(name string, v reflect.Value, opening string, n int, item func(int)) {
	if p.sharp && v.Kind() != reflect.Array && v.IsNil() {
		p.write(name + "(nil)")
		return
	}
	p.list(p.choose(opening, name+"{"), p.choose("]", "}"), n, item)
}

func (p printer) list(opening, closing string, n int, item func(int)) {
	const stepsPerItem = 40
	p.write(opening)
	for i := range n {
		if i > 0 {
			p.write(p.choose(" ", ", "))
		}
		item(i)
	}
	p.write(closing)
	p.machine.charge(n * stepsPerItem)
}
