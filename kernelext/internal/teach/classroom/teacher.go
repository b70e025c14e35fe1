package classroom

import (
	"cmp"
	"crypto/subtle"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/skip2/go-qrcode"

	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A page asks for its status every five seconds, so a student who has been quiet this long has left.
const presence = 20 * time.Second

func (c *Class) isSecret(text string) bool {
	return subtle.ConstantTimeCompare([]byte(text), []byte(c.secret)) == 1
}

func (c *Class) routeTeacher() {
	route := c.portal.Teacher
	// The secret moves to a cookie at once, so that it is not in the address bar when the view is projected.
	c.portal.Public("GET /teacher/{secret...}", func(w http.ResponseWriter, r *http.Request) (any, error) {
		if secret := strings.TrimSuffix(r.PathValue("secret"), "/"); c.isSecret(secret) {
			c.setCookie(w, r, teacherCookie, c.secret)
		} else if secret != "" {
			return nil, portal.Refusal(http.StatusForbidden, "classroom.teacher")
		}
		portal.Redirect(w, r, "teacher?lang="+string(c.portal.Lang(r)))
		return nil, nil
	})
	route("GET /teacher", func(w http.ResponseWriter, r *http.Request) (any, error) {
		return nil, c.portal.Page(w, r, portal.Page{Tab: portal.Class, Templates: templates(), Name: "teacher.html", Data: c.leaderboard(r), Scripts: []string{"teacher.js"}})
	})
	route("GET /class/rows", func(w http.ResponseWriter, r *http.Request) (any, error) {
		return nil, portal.Render(w, http.StatusOK, templates(), "rows.html", c.leaderboard(r))
	})
	route("GET /class/class.csv", c.export)
	route("GET /class/qr.png", func(w http.ResponseWriter, _ *http.Request) (any, error) {
		picture, err := qrcode.Encode(c.options.Address, qrcode.Medium, -8)
		if err == nil {
			_, _ = w.Write(picture) // the client may have gone
		}
		return nil, err
	})
	route("POST /class/reset/{id}", c.forEach(func(s *student) error { return c.reset(s, s.snapshot().Settings) }))
	route("POST /class/remove/{id}", c.erase)
}

func (c *Class) leaderboard(r *http.Request) page {
	p := c.pageFor(r)
	p.Rows = c.standings()
	return p
}

func (c *Class) roll() []*student {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Collect(maps.Values(c.students))
}

// chosen returns the student that the path names, or for "all" the whole class.
func (c *Class) chosen(r *http.Request) ([]*student, error) {
	id := r.PathValue("id")
	chosen := slices.DeleteFunc(c.roll(), func(s *student) bool { return id != "all" && s.id != id })
	if len(chosen) == 0 && id != "all" {
		return nil, portal.Refusal(http.StatusNotFound, "classroom.gone")
	}
	return chosen, nil
}

// forEach is a route that acts on the [Class.chosen] students.
func (c *Class) forEach(act func(*student) error) portal.Handler {
	return func(_ http.ResponseWriter, r *http.Request) (any, error) {
		chosen, err := c.chosen(r)
		if err != nil {
			return nil, err
		}
		return object{"students": len(chosen)}, together(chosen, act)
	}
}

// together acts on several things at a time, so that they share writes to the disk. It returns one of the errors.
func together[T any](all []T, act func(T) error) (err error) {
	results, room := make(chan error, len(all)), make(chan struct{}, 16)
	for _, one := range all {
		room <- struct{}{}
		go func() { results <- act(one); <-room }()
	}
	for range all {
		err = cmp.Or(err, <-results)
	}
	return err
}

// A standing is one row of the teacher's view.
type standing struct {
	record
	ID, Tag, Status, Method string
	Rank                    int
	Connected               bool
	// Unlost is the share of its exam games that the agent did not lose.
	Unlost float64
}

// standings puts proved agents first, by how soon they were proved, and then the rest by their exams.
func (c *Class) standings() []standing {
	var rows []standing
	for _, s := range c.roll() {
		s.mu.Lock()
		row := standing{record: s.record, ID: s.id, Tag: s.tag(), Connected: time.Since(s.seen) < presence}
		s.mu.Unlock()
		row.Status, row.Method = row.status(), methodOf(row.Settings)
		row.Unlost = float64(row.Exam.Wins+row.Exam.Draws) / qlearn.ExamGames
		rows = append(rows, row)
	}
	merit := func(a, b standing) int {
		return cmp.Or(cmp.Compare(min(b.ProvedAt, 1), min(a.ProvedAt, 1)), cmp.Compare(a.ProvedAt, b.ProvedAt), cmp.Compare(b.Unlost, a.Unlost))
	}
	slices.SortFunc(rows, func(a, b standing) int { return cmp.Or(merit(a, b), cmp.Compare(a.Nickname, b.Nickname)) })
	for i := range rows {
		if rows[i].Rank = i + 1; i > 0 && merit(rows[i-1], rows[i]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}

func (c *Class) export(w http.ResponseWriter, r *http.Request) (any, error) {
	lang, rows := c.portal.Lang(r), [][]any{nil}
	for _, column := range []string{"rank", "nickname", "status", "method", "games", "states", "epsilon", "unlost", "lines", "proved", "won", "drawn", "lost"} {
		rows[0] = append(rows[0], lang.Text(message.In("page.column", column)))
	}
	for _, s := range c.standings() {
		rows = append(rows, csvRow(lang, s))
	}
	portal.Attach(w, "class.csv", "text/csv; charset=utf-8", lang.Sheet().Encode(rows))
	return nil, nil
}

func csvRow(lang message.Lang, s standing) []any {
	epsilon, _ := rounded(s.Epsilon, 4).Float64()
	unlost, _ := rounded(100*s.Unlost, 1).Float64()
	row := []any{s.Rank, s.Nickname, lang.Text(message.In("classroom.status", s.Status)), s.Method, s.Episodes, s.States, epsilon, "", "", ""}
	if s.Episodes > 0 {
		row[7], row[8] = unlost, s.LosingLines
	}
	if s.ProvedAt > 0 {
		row[9] = s.ProvedAt
	}
	return append(row, s.Tally[2], s.Tally[1], s.Tally[0])
}
