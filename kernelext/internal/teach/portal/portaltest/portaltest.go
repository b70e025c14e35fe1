// Package portaltest gives the tests of a class's part a portal with no class behind it.
package portaltest

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A request says who sent it in this header: a student's id, or Teacher.
const (
	Header  = "Test-Sender"
	Teacher = "teacher"
)

type roll []portal.Student

func (l roll) Students() []portal.Student     { return slices.Clone(l) }
func (roll) FromTeacher(r *http.Request) bool { return r.Header.Get(Header) == Teacher }

func (l roll) StudentOf(r *http.Request) (portal.Student, bool) { return l.Find(r.Header.Get(Header)) }

// New returns an English portal on a folder, which closes when the test ends.
func New(t testing.TB, data string, students ...portal.Student) *portal.Portal {
	p := portal.New(t.Context(), data, message.English, roll(students))
	t.Cleanup(func() {
		if err := p.Close(); err != nil {
			t.Error(err)
		}
	})
	return p
}

// Send makes a request such as "GET /marks" as a student's id, as [Teacher], or with "" as nobody.
func Send(p *portal.Portal, sender, request, body string) *httptest.ResponseRecorder {
	method, target, _ := strings.Cut(request, " ")
	w, r := httptest.NewRecorder(), httptest.NewRequest(method, target, strings.NewReader(body))
	r.Header.Set(Header, sender)
	p.ServeHTTP(w, r)
	return w
}

func (l roll) Find(id string) (portal.Student, bool) {
	if i := slices.IndexFunc(l, func(s portal.Student) bool { return s.ID == id }); i >= 0 {
		return l[i], true
	}
	return portal.Student{}, false
}
