package agents

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/files"
)

// A Shelf keeps what one notebook's agents have learned. Each agent has a [Record], and a file for
// each of its copies. A copy is written before the record that names it, so a crash loses neither.
// What the files will not take waits in the kernel's notes, and is tried again at the next change.
type Shelf struct {
	Files interface {
		files.Source
		Write(path string, data []byte) error
		Remove(path string) error
	}
	Notes interface {
		Recall(name string) []byte
		Remember(name string, data []byte) error
	}
	// Notebook is the notebook's path. Without one, Files are not used.
	Notebook string
	// Trouble is told why a file cannot be used. The shelf goes on without it.
	Trouble func(error)
}

// A memo is what one kernel knows of the shelf. Its maps are by [ID.key].
type memo struct {
	Kernel string
	// Seen has the sum of the copy that this kernel last used.
	Seen    map[string]uint64
	Unsaved map[string]Record
}

const memoNote = "shelf"

func (s Shelf) memo() memo {
	m := memo{Seen: map[string]uint64{}, Unsaved: map[string]Record{}}
	_ = json.Unmarshal(s.Notes.Recall(memoNote), &m) // there is none at first
	m.Kernel = cmp.Or(m.Kernel, fmt.Sprintf("%016x", rand.Uint64()))
	return m
}

func (s Shelf) remember(m memo) error {
	data, err := json.Marshal(m)
	if err != nil {
		return err
	}
	return s.Notes.Remember(memoNote, data)
}

// inUse returns the copy that this kernel works with. Another kernel on the same notebook
// may train it further, but does not take it away by starting afresh.
func (m memo) inUse(r Record) Copy {
	if sum, seen := m.Seen[r.key()]; seen && r.Writer != m.Kernel {
		if i := find(r.Aside, sum); i >= 0 {
			return r.Aside[i]
		} else if sum == 0 {
			return Copy{}
		}
	}
	return r.Now
}

// Known reports whether an agent has ever been kept with this notebook.
func (s Shelf) Known(id ID) bool { return s.record(s.memo(), id).Writer != "" }

// InUse returns the copy that [Shelf.Load] would.
func (s Shelf) InUse(id ID) Copy {
	m := s.memo()
	return m.inUse(s.record(m, id))
}

// Load returns an agent's data, which is nil for a newborn, and its count.
func (s Shelf) Load(id ID) (data []byte, count int, err error) {
	m := s.memo()
	c := m.inUse(s.record(m, id))
	if c.Sum == 0 {
		return nil, 0, nil
	}
	if data, err = s.Data(id, c); err == nil && m.Seen[id.key()] != c.Sum {
		m.Seen[id.key()] = c.Sum
		err = s.remember(m)
	}
	return data, c.Count, err
}

// Keep replaces an agent's data. If that would lose what another kernel has trained, it sets that aside and returns it.
func (s Shelf) Keep(id ID, data []byte, count int) (displaced Copy, _ error) {
	err := s.change(id, data, func(m memo, r *Record) {
		now := Copy{Sum: checksum(data), Count: count}
		if r.Writer != m.Kernel && r.Now.Sum != m.Seen[id.key()] && r.Now.Sum != now.Sum {
			displaced = r.setAside(r.Now)
		}
		r.Now = now
	})
	return displaced, err
}

// SetAside makes an agent a newborn, and returns what it was, unless it had learned nothing.
func (s Shelf) SetAside(id ID) (old Copy, _ error) {
	m := s.memo()
	if r := s.record(m, id); r.Now.Sum == 0 && m.inUse(r).Sum == 0 {
		m.Seen[id.key()] = 0
		return Copy{}, s.remember(m)
	}
	err := s.change(id, nil, func(m memo, r *Record) {
		mine := m.inUse(*r)
		theirs := r.setAside(r.Now)
		old, r.Now = cmp.Or(r.setAside(mine), theirs), Copy{}
	})
	return old, err
}

// Restore puts a copy that was set aside in use, and sets aside the one that was. It returns all the others.
func (s Shelf) Restore(id ID, c Copy) (others []Copy, _ error) {
	data, err := s.Data(id, c)
	if err != nil {
		return nil, err
	}
	err = s.change(id, data, func(_ memo, r *Record) {
		r.setAside(c) // so that it is not the one to make room
		r.setAside(r.Now)
		r.setAside(c)
		r.Now = Copy{Sum: c.Sum, Count: c.Count}
		others = slices.DeleteFunc(slices.Clone(r.Aside), func(other Copy) bool { return other.Sum == c.Sum })
	})
	return others, err
}

// change edits an agent's record and stores it. Data, if any, is that of the copy which the edit puts in use.
func (s Shelf) change(id ID, data []byte, edit func(memo, *Record)) error {
	m := s.memo()
	if len(m.Seen) == 0 { // the kernel's name must outlive a Stop that comes just after the record is written
		if err := s.remember(m); err != nil {
			return err
		}
	}
	r := s.record(m, id)
	before := r.copies()
	r.Aside = slices.Clone(r.Aside)
	edit(m, &r)
	r.Writer = m.Kernel

	_, waiting := m.Unsaved[id.key()]
	saved := s.save(r, data, waiting)
	m.Seen[id.key()], m.Unsaved[id.key()] = r.Now.Sum, r
	if saved {
		delete(m.Unsaved, id.key())
	} else if data != nil {
		if err := s.Notes.Remember(dataNote(id, r.Now), data); err != nil {
			return err
		}
	}
	if err := s.remember(m); err != nil {
		return err
	}
	for _, c := range before {
		if waiting && (saved || find(r.copies(), c.Sum) < 0) {
			_ = s.Notes.Remember(dataNote(id, c), nil) // it only frees memory
		}
	}
	return nil
}

func dataNote(id ID, c Copy) string { return fmt.Sprintf("training-%s-%016x", id.key(), c.Sum) }
