package classroom

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A card is a student with their code.
type card struct {
	portal.Student
	Code string
}

// settings is what the teacher's Settings and the cards show.
type settings struct {
	page
	Closed bool
	Cards  []card
	// Ready is set once the lessons can be served. Until then, Waiting says what for, if anyone has asked for them.
	Ready   bool
	Waiting string
}

func (c *Class) routeSettings() {
	c.portal.Teacher("GET /settings", func(w http.ResponseWriter, r *http.Request) (any, error) {
		return nil, c.portal.Page(w, r, portal.Page{Tab: portal.Settings, Templates: templates(), Name: "settings.html", Data: c.settings(r), Scripts: []string{"settings.js"}})
	})
	c.portal.Teacher("GET /cards", func(w http.ResponseWriter, r *http.Request) (any, error) {
		s := c.settings(r)
		if id := r.URL.Query().Get("student"); id != "" {
			s.Cards = slices.DeleteFunc(s.Cards, func(c card) bool { return c.ID != id })
		}
		return nil, c.portal.Page(w, r, portal.Page{Tab: portal.Settings, Templates: templates(), Name: "cards.html", Data: s, Scripts: []string{"settings.js"}})
	})
	c.portal.Teacher("POST /class/list", c.postList)
	c.portal.Teacher("POST /class/worksheet", c.postWorksheet, 8<<20)
	c.portal.Teacher("POST /class/code/{id}", c.forEach(c.resetCode))
	c.portal.Teacher("POST /class/door", c.postDoor)
	c.portal.Teacher("POST /class/prepare", func(http.ResponseWriter, *http.Request) (any, error) {
		c.kit.fetch(c, true)
		return object{}, nil
	})
	c.portal.Teacher("GET /class/backup", c.downloadBackup)
	c.portal.Teacher("POST /class/sign-out", func(w http.ResponseWriter, r *http.Request) (any, error) {
		for _, cookie := range cookiesOf(r, teacherCookie) {
			if c.isSecret(cookie.Value) {
				c.dropCookie(w, r, cookie.Name)
			}
		}
		return object{}, nil
	})
}

func (c *Class) settings(r *http.Request) settings {
	s := settings{page: c.pageFor(r), Closed: c.closed.Load()}
	for _, member := range c.portal.Students() {
		if student := c.student(member.ID); student != nil {
			s.Cards = append(s.Cards, card{member, student.snapshot().Code})
		}
	}
	if try := c.kit.latest(); try != nil {
		if _, err := try.result(); err == nil {
			s.Ready = true
		} else {
			s.Waiting = s.Explain(err)
		}
	}
	return s
}

// Called is the name by which the teacher knows a student.
func (c card) Called() string { return cmp.Or(c.FullName, c.Name) }

func (c *Class) postDoor(_ http.ResponseWriter, r *http.Request) (any, error) {
	var request struct{ Closed bool }
	if err := portal.Decode(r, &request); err != nil {
		return nil, err
	}
	c.listing.Lock()
	defer c.listing.Unlock()
	if err := c.store.setFlag(closedKey, request.Closed); err != nil {
		return nil, message.Failure("classroom.store.failed", err.Error())
	}
	c.closed.Store(request.Closed)
	return object{}, nil
}
