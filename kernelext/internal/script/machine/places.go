package machine

import (
	"go/token"
	"reflect"
	"slices"
	"unsafe"
)

// A Place is a variable, or what is reached from one by fields, indexes and pointers.
// Yaegi would make room in every frame for each step of the way, so the machine follows it.
type Place struct {
	Var  *Var
	Type reflect.Type
	path []hop
}

// A hop is one step along a place.
type hop struct {
	kind hopKind
	// bytes is a field's offset, or the size of an element.
	bytes uintptr
	// An element has an index, which is blamed on at if it is out of range. Only an array's length is known.
	index       *Var
	indexOffset uintptr
	length      int
	at          token.Pos
}

type hopKind uint8

const (
	toField hopKind = iota
	toPointee
	intoArray
	intoSlice // or a string
)

// Place is the whole variable.
func (v *Var) Place() Place { return Place{Var: v, Type: v.Type} }

// Hops counts the steps from the variable.
func (p Place) Hops() int { return len(p.path) }

// Through reports whether q lies on the way to p.
func (p Place) Through(q Place) bool {
	return p.Var == q.Var && len(p.path) >= len(q.path) && slices.Equal(p.path[:len(q.path)], q.path)
}

func (p Place) then(h hop, t reflect.Type) Place {
	return Place{p.Var, t, append(slices.Clip(p.path), h)}
}

// Field is the t that lies offset bytes into p.
func (p Place) Field(offset uintptr, t reflect.Type) Place {
	return p.then(hop{kind: toField, bytes: offset}, t)
}

// Pointee is what p points at.
func (p Place) Pointee() Place { return p.then(hop{kind: toPointee}, p.Type.Elem()) }

// Pointer returns the variable that points at p, or nil if p is not reached that way.
func (p Place) Pointer() *Var {
	if len(p.path) == 1 && p.path[0].kind == toPointee {
		return p.Var
	}
	return nil
}

// IsFixed reports whether p is always at the same address.
func (p Place) IsFixed() bool {
	return !p.Var.apart && !slices.ContainsFunc(p.path, func(h hop) bool { return h.kind != toField })
}

// Element is one of an array, a slice or a string. The index is a fixed int, which is read and checked when the place is used.
func (p Place) Element(at token.Pos, index Place) Place {
	h, t := hop{kind: intoSlice, index: index.Var, at: at}, reflect.TypeFor[byte]()
	for _, field := range index.path {
		h.indexOffset += field.bytes
	}
	if p.Type.Kind() != reflect.String {
		t = p.Type.Elem()
	}
	if p.Type.Kind() == reflect.Array {
		h.kind, h.length = intoArray, p.Type.Len()
	}
	h.bytes = t.Size()
	return p.then(h, t)
}

// Length is that of a slice or a string.
func (p Place) Length() Place {
	return p.Field(unsafe.Offsetof(header{}.length), reflect.TypeFor[int]())
}

// A header is how both a slice and a string begin.
type header struct {
	data   unsafe.Pointer
	length int
}
