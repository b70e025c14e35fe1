package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
)

// hoist evaluates, from left to right, the parts of each expression that Go's
// compiler evaluates first: calls, && and ||, slicings, assertions and map literals. Variables
// are read only afterwards. The language leaves this order open, but a student
// who writes total + next() must see what the compiler would print.
func (f *function) hoist(list ...ast.Expr) {
	for _, e := range list {
		if e == nil || f.Info.Types[e].Value != nil || f.Info.Types[e].IsType() {
			continue
		}
		if !isLogical(e) && !f.isMapLiteral(e) { // these two hoist their own parts, one by one
			f.hoistParts(e)
		}
		if f.isEarly(e) {
			f.settle(e)
		}
	}
}

// settle evaluates e now, unless that has been done.
func (f *function) settle(e ast.Expr) {
	if e = ast.Unparen(e); f.hoisted[e] != nil {
		return
	}
	results := f.evaluate(e)
	for i, v := range results {
		if v.from == nil {
			results[i] = f.snapshot(v)
		}
	}
	f.hoisted[e] = results
}

// needAddress is for a hoisted value that the compiler needs the address of. If it has none, it is stored at once.
func (f *function) needAddress(e ast.Expr) {
	if f.Info.Types[e].Value == nil && !f.Info.Types[e].Addressable() {
		f.settle(e)
	}
}

// hoistAs is hoist for a value that is assigned to type t, which may be nil. To
// put a value in an interface takes its address, unless it is a word, a string or a slice.
func (f *function) hoistAs(e ast.Expr, t types.Type) {
	f.hoist(e)
	from := f.typeOf(e)
	if _, several := from.(*types.Tuple); t == nil || several || !types.IsInterface(t) || types.IsInterface(from) || f.Info.Types[e].IsNil() {
		return
	}
	host := f.erase(from)
	for sole := soleComponent(host); sole != nil; sole = soleComponent(host) {
		host = sole
	}
	if kind := host.Kind(); kind != reflect.String && kind != reflect.Slice && (kind > reflect.Float64 || host.Size() == 1) {
		f.needAddress(e)
	}
}

func soleComponent(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Struct && t.NumField() == 1 {
		return t.Field(0).Type
	} else if t.Kind() == reflect.Array && t.Len() == 1 {
		return t.Elem()
	}
	return nil
}

// hoistEach is hoistAs for a list, with a type for each place in it.
func (f *function) hoistEach(list []ast.Expr, typeAt func(i int) types.Type) {
	for i, e := range list {
		f.hoistAs(e, typeAt(i))
	}
}

// parameterAt returns the type that a call's i-th argument becomes, or nil if that is not known.
func (f *function) parameterAt(call *ast.CallExpr, i int) types.Type {
	if f.Info.Types[call.Fun].IsType() {
		return f.typeOf(call.Fun)
	}
	signature, ok := f.typeOf(call.Fun).Underlying().(*types.Signature)
	if !ok || signature.Params().Len() == 0 {
		return nil
	}
	last := signature.Params().Len() - 1
	t := signature.Params().At(min(i, last)).Type()
	if signature.Variadic() && i >= last && !call.Ellipsis.IsValid() {
		return elementOf(t)
	}
	return t
}

func (f *function) literalType(e *ast.CompositeLit) types.Type {
	if t := f.typeOf(e); !isPointer(t) {
		return t
	}
	return elementOf(f.typeOf(e))
}

func (f *function) isMapLiteral(e ast.Expr) bool {
	literal, ok := e.(*ast.CompositeLit)
	return ok && isMap(f.literalType(literal))
}

func isLogical(e ast.Expr) bool {
	binary, ok := e.(*ast.BinaryExpr)
	return ok && (binary.Op == token.LAND || binary.Op == token.LOR)
}

func (f *function) isEarly(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.CallExpr:
		if !f.Info.Types[e.Fun].IsType() {
			return true
		}
		from, to := f.typeOf(e.Args[0]), f.typeOf(e.Fun)
		_, toSlice := to.Underlying().(*types.Slice)
		return is(from, types.IsString) && toSlice
	case *ast.SliceExpr, *ast.TypeAssertExpr:
		return true
	}
	return isLogical(e) || f.isMapLiteral(e)
}

// hoistParts hoists what is inside e, but not e.
func (f *function) hoistParts(e ast.Expr) {
	switch e := e.(type) {
	case *ast.ParenExpr:
		f.hoist(e.X)
	case *ast.SelectorExpr:
		f.hoist(e.X)
	case *ast.StarExpr:
		f.hoist(e.X)
	case *ast.UnaryExpr:
		f.hoist(e.X)
	case *ast.TypeAssertExpr:
		f.hoist(e.X)
	case *ast.BinaryExpr:
		if f.hoist(e.X, e.Y); isAggregate(f.typeOf(e.X)) {
			f.needAddress(e.X)
			f.needAddress(e.Y)
		}
	case *ast.IndexExpr:
		if f.hoist(e.X, e.Index); isMap(f.typeOf(e.X)) && isAggregate(f.typeOf(e.Index)) {
			f.needAddress(e.Index)
		}
	case *ast.SliceExpr:
		f.hoist(e.X, e.Low, e.High, e.Max)
	case *ast.CompositeLit:
		members := parts(f.literalType(e))
		for i, element := range e.Elts {
			t := members[min(i, len(members)-1)]
			if pair, ok := element.(*ast.KeyValueExpr); ok {
				if element = pair.Value; f.Info.Types[pair.Key].Value == nil {
					t = f.typeOf(pair.Key) // a field's name
				}
			}
			f.hoistAs(element, t)
		}
	case *ast.CallExpr:
		f.hoist(e.Fun)
		f.hoistEach(e.Args, func(i int) types.Type { return f.parameterAt(e, i) })
	}
}

func isAggregate(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Struct, *types.Array:
		return true
	}
	return false
}
