package lower

import (
	"fmt"
	"go/types"
	"reflect"
	"unsafe"

	"github.com/samuel/samuel/kernelext/internal/script/machine"
)

var basicTypes = map[types.BasicKind]any{
	types.Bool: false, types.String: "", types.Float32: float32(0), types.Float64: 0.0,
	types.Int: 0, types.Int8: int8(0), types.Int16: int16(0), types.Int32: int32(0), types.Int64: int64(0),
	types.Uint: uint(0), types.Uint8: uint8(0), types.Uint16: uint16(0), types.Uint32: uint32(0), types.Uint64: uint64(0),
	types.Uintptr: uintptr(0),
}

// erase returns the type that holds t's values in the core. The program's own
// names, methods and field names are gone from it, each of its interfaces is an
// empty one, and a variadic parameter is a slice.
func (p *program) erase(t types.Type) reflect.Type {
	t = types.Unalias(types.Default(t))
	if host := p.Library.HostType(t); host != nil {
		return host
	}
	switch known := p.erased.At(t).(type) {
	case reflect.Type:
		return known
	case bool:
		p.refuse("script.refused.recursive", types.TypeString(t, types.RelativeTo(p.Package)))
	}
	p.erased.Set(t, true)
	erased := p.eraseNew(t)
	if erased.Size() > machine.MaxMemory {
		p.refuse("script.limit.memory", machine.MaxMemory>>20)
	}
	p.erased.Set(t, erased)
	return erased
}

func (p *program) eraseNew(t types.Type) reflect.Type {
	switch t := t.(type) {
	case *types.Named:
		return p.erase(t.Underlying())
	case *types.Basic:
		if sample, ok := basicTypes[t.Kind()]; ok {
			return reflect.TypeOf(sample)
		}
		p.refuse("script.refused.complex")
	case *types.Interface:
		return reflect.TypeFor[any]()
	case *types.Pointer:
		return reflect.PointerTo(p.erase(t.Elem()))
	case *types.Slice:
		return reflect.SliceOf(p.erase(t.Elem()))
	case *types.Array:
		return p.arrayOf(t.Len(), p.erase(t.Elem()))
	case *types.Map:
		return reflect.MapOf(p.erase(t.Key()), p.erase(t.Elem()))
	case *types.Signature:
		return reflect.FuncOf(p.eraseAll(t.Params()), p.eraseAll(t.Results()), false)
	case *types.Struct:
		fields := make([]reflect.StructField, t.NumFields())
		for i := range fields {
			fields[i] = reflect.StructField{Name: fmt.Sprint("X", i), Type: p.stored(t.Field(i).Type())}
		}
		return reflect.StructOf(fields)
	}
	p.refuse("script.refused.concurrency")
	return nil
}

func (p *program) arrayOf(length int64, element reflect.Type) reflect.Type {
	if length > machine.MaxMemory/max(1, int64(element.Size())) {
		p.refuse("script.limit.memory", machine.MaxMemory>>20)
	}
	return reflect.ArrayOf(int(length), element)
}

func (p *program) eraseAll(tuple *types.Tuple) []reflect.Type {
	var erased []reflect.Type
	for v := range tuple.Variables() {
		erased = append(erased, p.erase(v.Type()))
	}
	return erased
}

// stored returns the type of a field. Package reflect cannot make a type that
// refers to itself, so such a reference is stored as another of the same layout.
func (p *program) stored(t types.Type) reflect.Type {
	if !p.recursive(t, map[types.Type]bool{}) {
		return p.erase(t)
	}
	switch u := t.Underlying().(type) {
	case *types.Struct:
		return p.erase(t)
	case *types.Array:
		return p.arrayOf(u.Len(), p.stored(u.Elem()))
	case *types.Slice:
		return reflect.TypeFor[[]struct{}]()
	}
	return reflect.TypeFor[unsafe.Pointer]()
}

// recursive reports whether a walk into t comes back to a type that it is already inside.
func (p *program) recursive(t types.Type, inside map[types.Type]bool) bool {
	if t = types.Unalias(t); p.Library.HostType(t) != nil {
		return false
	}
	if named, ok := t.(*types.Named); ok {
		for outer := range inside {
			if types.Identical(outer, named) {
				return true
			}
		}
		inside[named] = true
		defer delete(inside, named)
	}
	for _, part := range parts(t) {
		if p.recursive(part, inside) {
			return true
		}
	}
	return false
}

// parts lists the types that t's values are made of, or that its functions take and give.
func parts(t types.Type) []types.Type {
	var found []types.Type
	switch u := t.Underlying().(type) {
	case *types.Struct:
		for field := range u.Fields() {
			found = append(found, field.Type())
		}
	case *types.Signature:
		found = append(typesOf(u.Params()), typesOf(u.Results())...)
	case *types.Map:
		found = []types.Type{u.Key(), u.Elem()}
	case interface{ Elem() types.Type }:
		found = []types.Type{u.Elem()}
	}
	return found
}

func typesOf(tuple *types.Tuple) []types.Type {
	var list []types.Type
	for v := range tuple.Variables() {
		list = append(list, v.Type())
	}
	return list
}

// exact reports whether erasing t loses nothing.
func (p *program) exact(t types.Type) bool {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return p.Library.HostType(t) != nil
	case *types.Struct:
		return false
	case *types.Interface:
		return t.Empty()
	case *types.Signature:
		if t.Variadic() {
			return false
		}
	}
	for _, part := range parts(t) {
		if !p.exact(part) {
			return false
		}
	}
	return true
}

// describe tells the machine about a type whose values go into interfaces, and about the types inside it.
func (p *program) describe(t types.Type) *machine.Type {
	t = types.Default(t)
	described, isNew := p.m.Describe(t)
	if !isNew {
		return described
	}
	described.Host, described.Exact = p.erase(t), p.exact(t)
	if !described.Exact && !types.IsInterface(t) {
		for selection := range types.NewMethodSet(t).Methods() {
			method := selection.Obj().(*types.Func)
			if method.Exported() || method.Pkg() == p.Package {
				described.Methods[method.Name()] = p.wrapper(t, method)
			}
		}
	}
	if p.Library.HostType(types.Unalias(t)) == nil {
		for _, part := range parts(t) {
			p.describe(part)
		}
	}
	return described
}
