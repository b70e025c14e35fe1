package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/script/machine"
)

// pointee is the place that a variable points at, if it is known not to be nil.
func pointee(p value) value {
	return value{Place: p.Pointee(), typ: elementOf(p.typ)}
}

func (f *function) dereference(at token.Pos, p value) value {
	p = f.simple(p)
	f.failIf(at, p, reflect.Value.IsNil, f.m.NilPointer)
	return pointee(p)
}

func (f *function) address(v value) value {
	if pointer := v.Pointer(); pointer != nil {
		return valueOf(pointer, types.NewPointer(v.typ))
	}
	return f.yield(types.NewPointer(v.typ), &line{source: v.Place, points: true})
}

// follow selects a field for each number in path, going through pointers on the way.
func (f *function) follow(at token.Pos, v value, path []int) value {
	for _, i := range path {
		if isPointer(v.typ) {
			v = f.dereference(at, v)
		}
		t := v.typ.Underlying().(*types.Struct).Field(i).Type()
		v = value{Place: v.Field(f.erase(v.typ).Field(i).Offset, f.erase(t)), typ: t}
	}
	return v
}

// index selects an element of a string, a slice or an array.
// The place must be used before the program is called again, which may come this way too.
func (f *function) index(at token.Pos, x, i value) value {
	if isPointer(x.typ) {
		x = f.dereference(at, x)
	}
	if f.erase(i.typ) != f.erase(intType) {
		i = f.cast(at, i, intType)
	}
	if array := arrayIn(x.typ); array != nil && i.constant != nil && uint64(i.known.Int()) < uint64(array.Len()) {
		element := f.erase(array.Elem())
		return value{Place: x.Field(uintptr(i.known.Int())*element.Size(), element), typ: array.Elem()}
	}
	if !i.IsFixed() {
		own := valueOf(f.m.Global(i.Type), intType)
		f.move(own.Place, i)
		i = own
	}
	element := f.element(f.site(at), x, i)
	f.unchecked = append(f.unchecked, element.Place)
	return element
}

// checkEarlier goes before a line, and checks the elements that were selected before
// those that it uses. So of two bad indexes the first is reported, as in compiled Go.
func (f *function) checkEarlier(l *line) {
	uses := func(p machine.Place) bool { return l.source.Through(p) || l.dest.Through(p) }
	for slices.ContainsFunc(f.unchecked, uses) {
		if first := f.unchecked[0]; !uses(first) {
			f.lines = append(f.lines, &line{action: f.m.Check(first), inLoop: f.loops > 0})
		}
		f.unchecked = f.unchecked[1:]
	}
}

// element is index for an int in a fixed place.
func (f *function) element(at token.Pos, x, i value) value {
	if is(x.typ, types.IsString) {
		return value{Place: x.Element(at, i.Place), typ: types.Typ[types.Byte]}
	}
	return value{Place: x.Element(at, i.Place), typ: elementOf(x.typ)}
}

func isMap(t types.Type) bool {
	_, ok := t.Underlying().(*types.Map)
	return ok
}

func (f *function) entryOf(e *ast.IndexExpr) value {
	table := f.value(e.X)
	t := table.typ.Underlying().(*types.Map)
	return value{typ: t.Elem(), entry: []value{table, f.convert(f.value(e.Index), t.Key())}}
}

func (f *function) lookUp(at token.Pos, v value, withOK bool) []value {
	if withOK {
		return f.operate(at, f.m.Lookup, v.entry, v.typ, boolType)
	}
	return f.operate(at, f.m.Lookup, v.entry, v.typ)
}

// target returns the place that the left side of an assignment names.
func (f *function) target(e ast.Expr) value {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if e.Name == "_" {
			return value{blank: true}
		}
	case *ast.IndexExpr:
		if isMap(f.typeOf(e.X)) {
			return f.entryOf(e)
		}
	}
	return f.value(e)
}

// pin fixes which place v is, whatever is assigned before it.
func (f *function) pin(v value) value {
	switch {
	case v.entry != nil:
		v.entry = []value{f.snapshot(v.entry[0]), f.snapshot(v.entry[1])}
	case !v.isVariable():
		return pointee(f.snapshot(f.address(v)))
	}
	return v
}

// store assigns v, which nothing reads afterwards, to a target.
func (f *function) store(to, v value) {
	switch {
	case to.blank:
		f.simple(v) // an index is checked only when it is used
	case to.entry != nil:
		f.operate(f.at, f.m.Store, []value{to.entry[0], to.entry[1], f.convert(v, to.typ)})
	default:
		f.moveLast(to.Place, f.convert(v, to.typ))
	}
}
