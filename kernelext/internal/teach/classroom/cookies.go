package classroom

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"slices"
	"strings"
	"time"
)

// A browser sends a machine's cookies to all its ports, and to whichever class is served there next.
// So each cookie's name ends in a hash of its value, and none replaces another. A class finds its own
// by the value, and the name need only begin with one of these.
const (
	studentCookie = "samuel_student"
	teacherCookie = "samuel_teacher"
)

// idOf hashes a cookie, so that neither the database nor the teacher's view gives one away.
func idOf(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:16])
}

func setCookie(w http.ResponseWriter, kind, value string) {
	const year = 365 * 24 * 60 * 60
	name := kind + "_" + idOf(value)[:8]
	http.SetCookie(w, &http.Cookie{Name: name, Value: value, Path: "/", MaxAge: year, HttpOnly: true, SameSite: http.SameSiteLaxMode})
}

func cookiesOf(r *http.Request, kind string) []*http.Cookie {
	return slices.DeleteFunc(r.Cookies(), func(cookie *http.Cookie) bool { return !strings.HasPrefix(cookie.Name, kind) })
}

// studentOf returns the student of this class whose cookie came with a request, or nil.
func (c *Class) studentOf(r *http.Request) *student {
	for _, cookie := range cookiesOf(r, studentCookie) {
		id := idOf(cookie.Value)
		c.mu.Lock()
		s := c.students[id]
		c.mu.Unlock()
		if s != nil {
			s.mu.Lock()
			s.seen = time.Now()
			s.mu.Unlock()
			return s
		}
	}
	return nil
}

func (c *Class) fromTeacher(r *http.Request) bool {
	return slices.ContainsFunc(cookiesOf(r, teacherCookie), func(cookie *http.Cookie) bool { return c.isSecret(cookie.Value) })
}

// draftsOf returns the name under which a student's browser keeps their drafts. A browser
// has at most one cookie with no hash in its name, and that student's drafts are under their nickname.
func draftsOf(s *student, r *http.Request) string {
	if cookie, err := r.Cookie(studentCookie); err == nil && idOf(cookie.Value) == s.id {
		return s.snapshot().Nickname
	}
	return s.id
}
