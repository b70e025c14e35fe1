package machine

import (
	"go/token"
	"unsafe"
)

// A route is a place in a loaded machine.
type route struct {
	start unsafe.Pointer
	legs  []leg
}

// A leg is a hop that is not to a field, and then the fields that follow it.
type leg struct {
	kind         hopKind
	index        *int
	length       int
	size, fields uintptr
	at           token.Pos
}

func (p Place) route() route {
	r := route{start: p.Var.address}
	if p.Var.apart {
		r.legs = []leg{{kind: toPointee}}
	}
	for _, h := range p.path {
		switch {
		case h.kind == toPointee:
			r.legs = append(r.legs, leg{kind: toPointee})
		case h.kind != toField:
			index := (*int)(unsafe.Add(h.index.address, h.indexOffset))
			r.legs = append(r.legs, leg{kind: h.kind, index: index, length: h.length, size: h.bytes, at: h.at})
		case len(r.legs) > 0:
			r.legs[len(r.legs)-1].fields += h.bytes
		default:
			r.start = unsafe.Add(r.start, h.bytes)
		}
	}
	return r
}

func (m *Machine) follow(r *route) unsafe.Pointer {
	if len(r.legs) == 0 {
		return r.start
	}
	return m.travel(r)
}

func (m *Machine) travel(r *route) unsafe.Pointer {
	p := r.start
	for i := range r.legs {
		l := &r.legs[i]
		if l.kind == toPointee {
			if p = *(*unsafe.Pointer)(p); p == nil {
				m.NilPointer(nil, nil)
			}
			p = unsafe.Add(p, l.fields)
			continue
		}
		index, length := *l.index, l.length
		if l.kind == intoSlice {
			p, length = (*header)(p).data, (*header)(p).length
		}
		if uint(index) >= uint(length) {
			m.outOfRange(l.at, index, length)
		}
		p = unsafe.Add(p, uintptr(index)*l.size+l.fields)
	}
	return p
}

func (m *Machine) outOfRange(at token.Pos, index, length int) {
	if m.reach(at); index < 0 {
		m.fail("index out of range [%d]", index)
	}
	m.fail("index out of range [%d] with length %d", index, length)
}

// Check only follows a place, which fails if an index is out of range.
func (m *Machine) Check(p Place) Action {
	return func() func() {
		r := p.route()
		return func() { m.travel(&r) }
	}
}

// Move copies one place into another.
func (m *Machine) Move(to, from Place) Action {
	return func() func() {
		if to.Type != from.Type {
			return m.moveBy(assigner(to.Type, from.Type), to, from)
		}
		switch shapeOf(to.Type) {
		case oneByte:
			return moveAs[byte](m, to, from)
		case oneWord:
			return moveAs[word](m, to, from)
		case onePointer:
			return moveAs[unsafe.Pointer](m, to, from)
		case likeString:
			return moveAs[string](m, to, from)
		case likeSlice:
			return moveAs[[]byte](m, to, from)
		default:
			return m.moveBy(copierOf(to.Type), to, from)
		}
	}
}

func moveAs[T any](m *Machine, to, from Place) func() {
	dest, source := to.route(), from.route()
	d := (*T)(dest.start)
	switch { // a variable is set from another, or from an element of a slice, more often than anything else
	case len(dest.legs) > 0:
	case len(source.legs) == 0:
		s := (*T)(source.start)
		return func() { *d = *s }
	case len(source.legs) == 1 && source.legs[0].kind == intoSlice:
		s, l := (*header)(source.start), source.legs[0]
		return func() {
			if uint(*l.index) >= uint(s.length) {
				m.outOfRange(l.at, *l.index, s.length)
			}
			*d = *(*T)(unsafe.Add(s.data, uintptr(*l.index)*l.size+l.fields))
		}
	}
	return func() {
		v := *(*T)(m.follow(&source))
		*(*T)(m.follow(&dest)) = v
	}
}

func (m *Machine) moveBy(copyValue copier, to, from Place) func() {
	dest, source := to.route(), from.route()
	return func() {
		s := m.follow(&source)
		copyValue(m.follow(&dest), s)
	}
}

// Point sets a pointer to the address of a place.
func (m *Machine) Point(pointer, at Place) Action {
	return func() func() {
		dest, source := pointer.route(), at.route()
		return func() {
			p := m.follow(&source)
			*(*unsafe.Pointer)(m.follow(&dest)) = p
		}
	}
}
