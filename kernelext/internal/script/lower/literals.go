package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"reflect"

	"github.com/samuel/samuel/kernelext/internal/script/machine"
)

// part returns the value of part of a literal, which may be left as a recipe.
func (f *function) part(e ast.Expr, t types.Type) value {
	if literal, ok := e.(*ast.CompositeLit); ok && f.hoisted[e] == nil && types.Identical(f.typeOf(e), t) && !isPointer(t) {
		return f.compositeOf(literal, t)
	}
	return f.convert(f.value(e), t)
}

// compose puts parts together. If they are all constant, it only returns the recipe, so that a table of any depth is one operation.
func (f *function) compose(at token.Pos, t types.Type, length int, offsets []uintptr, parts []value) value {
	var recipes []machine.Recipe
	for i, v := range parts {
		if v.constant != nil {
			v.recipe = func(into reflect.Value) { into.Set(v.known) }
		}
		if v.recipe != nil {
			recipes = append(recipes, machine.Recipe{Offset: offsets[i], Type: f.erase(v.typ), Fill: v.recipe})
		}
	}
	if len(recipes) == len(parts) {
		return value{typ: t, recipe: f.m.Cook(length, recipes)}
	}
	erased := make([]reflect.Type, len(parts))
	for i, v := range parts {
		parts[i], erased[i] = f.cooked(at, v), f.erase(v.typ)
	}
	return f.operate(at, f.m.Compose(length, offsets, erased), parts, t)[0]
}

func (f *function) cooked(at token.Pos, v value) value {
	if v.recipe == nil {
		return v
	}
	return f.operate(at, func(_, out []reflect.Value) { v.recipe(out[0]) }, nil, v.typ)[0]
}

func (f *function) composite(e *ast.CompositeLit) value {
	t := f.typeOf(e)
	if isPointer(t) { // an element of a list of pointers may leave out its &T
		return f.convert(f.allocate(e.Pos(), f.cooked(e.Pos(), f.compositeOf(e, elementOf(t)))), t)
	}
	return f.cooked(e.Pos(), f.compositeOf(e, t))
}

func (f *function) compositeOf(e *ast.CompositeLit, t types.Type) value {
	keyed := func(element ast.Expr) (key, v ast.Expr) {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			return pair.Key, pair.Value
		}
		return nil, element
	}
	var values []value
	switch u := t.Underlying().(type) {
	case *types.Map:
		table := f.simple(f.operate(e.Pos(), machine.MakeMap, nil, t)[0])
		for _, element := range e.Elts {
			f.statementAt(element, func() {
				key, v := keyed(element)
				f.hoistAs(key, u.Key())
				f.hoistAs(v, u.Elem())
				f.operate(element.Pos(), f.m.Store, []value{table, f.convert(f.value(key), u.Key()), f.convert(f.value(v), u.Elem())})
			})
		}
		return table
	case *types.Struct:
		var offsets []uintptr
		for i, element := range e.Elts {
			key, v := keyed(element)
			for j := 0; key != nil && j < u.NumFields(); j++ {
				if u.Field(j).Name() == key.(*ast.Ident).Name {
					i = j
				}
			}
			if u.Field(i).Name() != "_" {
				values, offsets = append(values, f.part(v, u.Field(i).Type())), append(offsets, f.erase(t).Field(i).Offset)
			}
		}
		return f.compose(e.Pos(), t, 0, offsets, values)
	}
	var indexes []int
	next := 0
	for _, element := range e.Elts {
		key, v := keyed(element)
		if key != nil {
			n, _ := constant.Int64Val(constant.ToInt(f.Info.Types[key].Value))
			next = int(n)
		}
		values, indexes = append(values, f.part(v, elementOf(t))), append(indexes, next)
		next++
	}
	return f.sequence(e.Pos(), t, values, indexes)
}

// sequence builds a slice or an array. Without indexes, the elements come in order.
func (f *function) sequence(at token.Pos, t types.Type, elements []value, indexes []int) value {
	offsets, length := make([]uintptr, len(elements)), 0
	for i := range elements {
		index := i
		if indexes != nil {
			index = indexes[i]
		}
		elements[i] = f.convert(elements[i], elementOf(t))
		offsets[i], length = uintptr(index)*f.erase(elementOf(t)).Size(), max(length, index+1)
	}
	return f.compose(at, t, length, offsets, elements)
}
