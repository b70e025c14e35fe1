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

// cookie keeps to the class's sub-path, and to HTTPS if the browser came by it.
func (c *Class) cookie(r *http.Request, name, value string, seconds int) *http.Cookie {
	secure := r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" || c.public.Scheme == "https"
	return &http.Cookie{Name: name, Value: value, Path: c.public.EscapedPath() + "/", MaxAge: seconds, Secure: secure, HttpOnly: true, SameSite: http.SameSiteLaxMode}
}

func (c *Class) setCookie(w http.ResponseWriter, r *http.Request, kind, value string) {
	const year = 365 * 24 * 60 * 60
	http.SetCookie(w, c.cookie(r, kind+"_"+idOf(value)[:8], value, year))
}

func (c *Class) dropCookie(w http.ResponseWriter, r *http.Request, name string) {
	http.SetCookie(w, c.cookie(r, name, "", -1))
}

func cookiesOf(r *http.Request, kind string) []*http.Cookie {
	return slices.DeleteFunc(r.Cookies(), func(cookie *http.Cookie) bool { return !strings.HasPrefix(cookie.Name, kind) })
}

// holderOf returns the student whom a cookie signs in, or nil.
func (c *Class) holderOf(cookie *http.Cookie) *student {
	key := idOf(cookie.Value)
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.browsers[key]
}

// studentOf returns the student of this class whose cookie came with a request, or nil.
func (c *Class) studentOf(r *http.Request) *student {
	for _, cookie := range cookiesOf(r, studentCookie) {
		if s := c.holderOf(cookie); s != nil {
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
