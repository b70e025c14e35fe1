package library

import (
	"go/token"
	"go/types"
	"reflect"
)

// TypeOf returns the checker's view of a compiled type.
func (l *Library) TypeOf(host reflect.Type) types.Type {
	if t := l.checked[host]; t != nil {
		return t
	}
	// An iter.Seq is taken for the function that it is, since package iter here is source.
	if host.PkgPath() == "" || host.PkgPath() == "iter" {
		return l.underlying(host)
	}
	name := types.NewTypeName(token.NoPos, l.packageAt(host.PkgPath()), host.Name(), nil)
	named := types.NewNamed(name, nil, nil)
	l.remember(host, named)
	named.SetUnderlying(l.underlying(host))
	if host.Kind() == reflect.Struct {
		l.hostTypes[named.Underlying()] = host // for "type Mine lab.Board"
	}
	pointer := reflect.PointerTo(host)
	for i := range pointer.NumMethod() {
		method, receiver := pointer.Method(i), types.Type(named)
		if _, byValue := host.MethodByName(method.Name); !byValue {
			receiver = types.NewPointer(named)
		}
		signature := l.signature(method.Type, types.NewParam(token.NoPos, name.Pkg(), "", receiver), 1)
		named.AddMethod(types.NewFunc(token.NoPos, name.Pkg(), method.Name, signature))
	}
	return named
}

func (l *Library) remember(host reflect.Type, t types.Type) {
	l.checked[host], l.hostTypes[t] = t, host
}

func (l *Library) underlying(host reflect.Type) types.Type {
	switch host.Kind() {
	case reflect.Pointer:
		return types.NewPointer(l.TypeOf(host.Elem()))
	case reflect.Slice:
		return types.NewSlice(l.TypeOf(host.Elem()))
	case reflect.Array:
		return types.NewArray(l.TypeOf(host.Elem()), int64(host.Len()))
	case reflect.Map:
		return types.NewMap(l.TypeOf(host.Key()), l.TypeOf(host.Elem()))
	case reflect.Chan:
		return types.NewChan(types.SendRecv, l.TypeOf(host.Elem()))
	case reflect.Func:
		return l.signature(host, nil, 0)
	case reflect.Struct:
		return l.structure(host)
	case reflect.Interface:
		methods := make([]*types.Func, host.NumMethod())
		for i := range methods {
			m := host.Method(i)
			methods[i] = types.NewFunc(token.NoPos, l.packageAt(host.PkgPath()), m.Name, l.signature(m.Type, nil, 0))
		}
		return types.NewInterfaceType(methods, nil)
	case reflect.UnsafePointer:
		return types.Typ[types.UnsafePointer]
	}
	return types.Universe.Lookup(host.Kind().String()).Type()
}

// structure hides what the unexported fields are, and keeps only whether they can be compared.
func (l *Library) structure(host reflect.Type) types.Type {
	fields := make([]*types.Var, host.NumField())
	for i := range fields {
		f, t := host.Field(i), types.Type(types.NewStruct(nil, nil))
		if f.IsExported() {
			t = l.TypeOf(f.Type)
		} else if !f.Type.Comparable() {
			t = types.NewArray(types.NewSlice(t), 0)
		}
		fields[i] = types.NewField(token.NoPos, l.packageAt(host.PkgPath()), f.Name, t, f.Anonymous && f.IsExported())
	}
	return types.NewStruct(fields, nil)
}

// signature leaves out the first skip parameters.
func (l *Library) signature(host reflect.Type, receiver *types.Var, skip int) *types.Signature {
	tuple := func(from, to int, at func(int) reflect.Type) *types.Tuple {
		var vars []*types.Var
		for i := from; i < to; i++ {
			vars = append(vars, types.NewParam(token.NoPos, nil, "", l.TypeOf(at(i))))
		}
		return types.NewTuple(vars...)
	}
	return types.NewSignatureType(receiver, nil, nil, tuple(skip, host.NumIn(), host.In), tuple(0, host.NumOut(), host.Out), host.IsVariadic())
}
