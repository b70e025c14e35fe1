package machine

import (
	"reflect"
	"unsafe"
)

// Yaegi allocates each variable of a frame at every call. So a function's variables are
// globals, which a call puts aside only if another call of that function is under way.

// locals are a function's variables, by the pieces in which they are put aside.
type locals struct {
	variables []*Var
	// calls counts those that are under way.
	calls    int
	pointers pieces[unsafe.Pointer]
	words    pieces[word]
	bytes    pieces[byte]
	// apart are the variables that each call allocates.
	apart []*Var
}

// A call is one under way, with the Way that it was entered by.
type call struct {
	*locals
	way int
}

type pieces[T any] struct {
	homes []*T
	// aside holds what they were in each of the outer calls.
	aside []T
}

func (p *pieces[T]) add(v *Var, offsets ...uintptr) {
	for _, offset := range offsets {
		p.homes = append(p.homes, (*T)(unsafe.Add(v.address, offset)))
	}
}

func (p *pieces[T]) save() {
	aside := p.aside
	for _, home := range p.homes {
		aside = append(aside, *home)
	}
	p.aside = aside
}

// restore returns the room that it has done with.
func (p *pieces[T]) restore() []T {
	rest := len(p.aside) - len(p.homes)
	saved := p.aside[rest:]
	for i, home := range p.homes {
		*home = saved[i]
	}
	p.aside = p.aside[:rest]
	return saved
}

// Local adds a variable to f. It starts each call with any value, and no pointer to it may reach another function.
func (m *Machine) Local(f *Func, t reflect.Type) *Var {
	v := m.Global(t)
	v.apart = t.Size() > small
	f.variables = append(f.variables, v)
	return v
}

func (l *locals) load() {
	for _, v := range l.variables {
		if v.apart {
			l.apart = append(l.apart, v)
			l.pointers.add(v, 0)
			continue
		}
		l.pointers.add(v, pointersIn(v.Type)...)
		l.words.add(v, wordsIn(v.Type)...)
		for size := v.Type.Size(); size%wordSize > 0; size-- {
			l.bytes.add(v, size-1)
		}
	}
}

// Enter begins every function.
func (m *Machine) Enter(f *Func) Action {
	return ready(func() {
		m.active = append(m.active, call{&f.locals, *m.way})
		if f.calls++; f.calls > 1 {
			f.pointers.save()
			f.words.save()
			f.bytes.save()
		}
		for _, v := range f.apart {
			*(*unsafe.Pointer)(v.address) = reflect.New(v.Type).UnsafePointer()
		}
	})
}

// Leave ends every function, and sets Way back to what it was at Enter.
func (m *Machine) Leave() Action { return ready(m.leave) }

func (m *Machine) leave() {
	l := m.active[len(m.active)-1]
	*m.way = l.way
	m.active = m.active[:len(m.active)-1]
	if l.calls--; l.calls > 0 {
		clear(l.pointers.restore())
		l.words.restore()
		l.bytes.restore()
		return
	}
	for _, home := range l.pointers.homes { // or what it pointed at would count as memory in use
		*home = nil
	}
}
