package lower

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/samuel/samuel/kernelext/internal/script/machine"
)

// Yaegi makes room in every frame for each step along a place, as if to copy it.
// A step through anything larger than this goes by pointer instead.
const large = 256

func (f *function) isLarge(t types.Type) bool { return f.erase(t).Size() > large }

// pointee is the place that a variable points at, if it is known not to be nil.
func pointee(p value) value {
	return value{text: "(*" + p.text + ")", typ: elementOf(p.typ), pointer: p.text}
}

func (f *function) dereference(at token.Pos, p value) value {
	p = f.simple(p)
	f.failIf(at, p, token.EQL, nothing, f.m.NilPointer)
	return pointee(p)
}

func (f *function) address(v value) value {
	if v.pointer != "" {
		return value{text: v.pointer, typ: types.NewPointer(v.typ)}
	}
	return f.compute(types.NewPointer(v.typ), "&%s", v.text)
}

// follow selects a field for each number in path, going through pointers on the way.
func (f *function) follow(at token.Pos, v value, path []int) value {
	for _, i := range path {
		if isPointer(v.typ) {
			v = f.dereference(at, v)
		}
		t, stored := v.typ.Underlying().(*types.Struct).Field(i).Type(), f.erase(v.typ).Field(i)
		if stored.Type != f.erase(t) || f.isLarge(t) || f.isLarge(v.typ) && !v.isVariable() {
			v = pointee(f.operate(at, machine.Field(stored.Offset), []value{f.address(v)}, types.NewPointer(t))[0])
		} else {
			v = value{text: v.text + "." + stored.Name, typ: t}
		}
	}
	return v
}

// index selects an element of a string, a slice or an array, and notes its bounds.
// The place must be used before the program is called again, which may come this way too.
func (f *function) index(at token.Pos, x, i value) value {
	if isPointer(x.typ) {
		x = f.dereference(at, x)
	}
	knownIndex, knownLength := int64(-1), int64(-1)
	if array := arrayIn(x.typ); array != nil {
		knownLength = array.Len()
	} else if !x.isVariable() {
		x = f.snapshot(x)
	}
	if f.erase(i.typ) != f.erase(intType) {
		i = f.cast(at, i, intType)
	} else if i.constant != nil {
		knownIndex = i.known.Int()
	}
	if knownIndex >= 0 && knownLength > knownIndex {
		return f.element(x, i)
	}
	bounds := f.m.NewBounds(f.site(at), knownIndex, knownLength)
	if knownIndex < 0 {
		f.moveLast(value{text: bounds.Index.Name}, i)
	}
	if knownLength <= 0 {
		f.emit(&line{dest: bounds.Length.Name, text: "len(" + x.text + ")"})
	}
	return f.element(x, value{text: bounds.Index.Name, typ: intType})
}

// element is index for one that is known to be in range.
func (f *function) element(x, i value) value {
	if is(x.typ, types.IsString) {
		return value{text: x.text + "[" + i.text + "]", typ: types.Typ[types.Byte]}
	}
	t := elementOf(x.typ)
	if !f.isLarge(t) && (!f.isLarge(x.typ) || x.isVariable()) {
		return value{text: x.text + "[" + i.text + "]", typ: t}
	}
	if arrayIn(x.typ) != nil {
		x = f.address(x)
	}
	return pointee(f.operate(token.NoPos, machine.Element, []value{x, i}, types.NewPointer(t))[0])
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
			return value{text: "_"}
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
	case to.text == "_" && !isNil(v):
		f.simple(v) // an index is checked only when it is used
	case to.entry != nil:
		f.operate(f.at, f.m.Store, []value{to.entry[0], to.entry[1], f.convert(v, to.typ)})
	default:
		f.moveLast(to, f.convert(v, to.typ))
	}
}
