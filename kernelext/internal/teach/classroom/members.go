package classroom

import (
	"cmp"
	"net/http"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/samuel/samuel/kernelext/internal/teach/portal"
)

// members is the class as a [portal.Roll].
type members struct{ c *Class }

func (m members) Students() []portal.Student {
	var all []portal.Student
	for _, s := range m.c.roll() {
		all = append(all, s.member())
	}
	alphabet := collate.New(language.Spanish, collate.IgnoreCase) // which orders English names rightly too
	slices.SortFunc(all, func(a, b portal.Student) int {
		return cmp.Or(alphabet.CompareString(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return all
}

func (m members) Find(id string) (portal.Student, bool) {
	if s := m.c.student(id); s != nil {
		return s.member(), true
	}
	return portal.Student{}, false
}

func (m members) StudentOf(r *http.Request) (portal.Student, bool) {
	if s := m.c.studentOf(r); s != nil {
		return s.member(), true
	}
	return portal.Student{}, false
}

func (m members) FromTeacher(r *http.Request) bool { return m.c.fromTeacher(r) }

func (s *student) member() portal.Student {
	r := s.snapshot()
	return portal.Student{ID: s.id, Name: r.Nickname, Tag: s.tag(), MoodleID: r.MoodleID, FullName: r.FullName}
}

// student returns the student with an id, or nil.
func (c *Class) student(id string) *student {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.students[id]
}
