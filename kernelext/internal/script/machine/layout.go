package machine

import (
	"reflect"
	"slices"
	"unsafe"
)

const wordSize = unsafe.Sizeof(uintptr(0))

// A word holds no pointer, and need not be aligned.
type word [wordSize]byte

// small is the most bytes that are handled a word at a time.
const small = 512

func hasPointers(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return t.Len() > 0 && hasPointers(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if hasPointers(field.Type) {
				return true
			}
		}
		return false
	default:
		return t.Kind() > reflect.Complex128
	}
}

// pointersIn lists the offsets of the words of a small type that the collector follows.
// Those must be written as pointers, and no others may be.
func pointersIn(t reflect.Type) (offsets []uintptr) {
	add := func(start uintptr, part reflect.Type) {
		for _, offset := range pointersIn(part) {
			offsets = append(offsets, start+offset)
		}
	}
	switch {
	case !hasPointers(t):
	case t.Kind() == reflect.Array:
		for i := range uintptr(t.Len()) {
			add(i*t.Elem().Size(), t.Elem())
		}
	case t.Kind() == reflect.Struct:
		for field := range t.Fields() {
			add(field.Offset, field.Type)
		}
	case t.Kind() == reflect.Interface:
		return []uintptr{0, wordSize}
	default:
		return []uintptr{0}
	}
	return offsets
}

// wordsIn lists the offsets of the whole words that [pointersIn] does not.
func wordsIn(t reflect.Type) (offsets []uintptr) {
	pointers := pointersIn(t)
	for offset := uintptr(0); offset+wordSize <= t.Size(); offset += wordSize {
		if !slices.Contains(pointers, offset) {
			offsets = append(offsets, offset)
		}
	}
	return offsets
}

// A shape is a layout so common that it is copied as a compiled type.
type shape int

const (
	uncommon shape = iota
	oneByte
	oneWord
	onePointer
	likeString
	likeSlice
)

func shapeOf(t reflect.Type) shape {
	switch size := t.Size(); {
	case t.Kind() == reflect.String:
		return likeString
	case t.Kind() == reflect.Slice:
		return likeSlice
	case size == 1:
		return oneByte
	case size != wordSize:
		return uncommon
	case hasPointers(t):
		return onePointer
	}
	return oneWord
}

// A copier copies a value of some type. It has decided beforehand all that package reflect would each time.
type copier func(to, from unsafe.Pointer)

func copierOf(t reflect.Type) copier {
	size := t.Size()
	switch {
	case shapeOf(t) == oneWord:
		return func(to, from unsafe.Pointer) { *(*word)(to) = *(*word)(from) }
	case !hasPointers(t):
		return func(to, from unsafe.Pointer) {
			copy(unsafe.Slice((*byte)(to), size), unsafe.Slice((*byte)(from), size))
		}
	case size > small || t.Kind() == reflect.Array: // two arrays made of one slice may overlap
		return assigner(t, t)
	}
	pointers, words := pointersIn(t), wordsIn(t)
	return func(to, from unsafe.Pointer) {
		for _, offset := range pointers {
			*(*unsafe.Pointer)(unsafe.Add(to, offset)) = *(*unsafe.Pointer)(unsafe.Add(from, offset))
		}
		for _, offset := range words {
			*(*word)(unsafe.Add(to, offset)) = *(*word)(unsafe.Add(from, offset))
		}
	}
}

// assigner is the plain twin of every other copier.
func assigner(toType, fromType reflect.Type) copier {
	return func(to, from unsafe.Pointer) {
		reflect.NewAt(toType, to).Elem().Set(reflect.NewAt(fromType, from).Elem())
	}
}
