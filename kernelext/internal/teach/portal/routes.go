package portal

import (
	"cmp"
	"io/fs"
	"net/http"
	"path"
	"slices"
)

// Access says who may use a route.
type Access string

// The kinds of route.
const (
	ForAnyone   Access = "anyone"
	ForStudents Access = "students"
	ForTeacher  Access = "teacher"
)

// A Route is a pattern of [http.ServeMux], and its guard.
type Route struct {
	Pattern string
	Access  Access
}

// A Limit is the most bytes that a route takes in a request's body.
type Limit int64

// UsualLimit is for a route that is given no other.
const UsualLimit Limit = 1 << 20

// A Handler returns what to send as JSON, or nil if it has written its own reply.
// An error is worded in the request's language: see [Portal.Fail].
type Handler func(http.ResponseWriter, *http.Request) (any, error)

// Public adds a route that anyone may use.
func (p *Portal) Public(pattern string, serve Handler, limit ...Limit) {
	p.add(Route{pattern, ForAnyone}, serve, limit)
}

// Student adds a route for whoever is signed in as a student. Anyone else gets 401.
// So does a request whose Samuel-Student header has another's id: it is from a tab that was left open on a shared computer.
func (p *Portal) Student(pattern string, serve func(http.ResponseWriter, *http.Request, Student) (any, error), limit ...Limit) {
	p.add(Route{pattern, ForStudents}, func(w http.ResponseWriter, r *http.Request) (any, error) {
		if s, ok := p.StudentOf(r); ok && cmp.Or(r.Header.Get("Samuel-Student"), s.ID) == s.ID {
			visit := p.visit(s.ID)
			visit.RLock()
			defer visit.RUnlock()
			if still, _ := p.StudentOf(r); still.ID == s.ID { // they may have been erased meanwhile
				return serve(w, r, s)
			}
		}
		return nil, Refusal(http.StatusUnauthorized, "classroom.unknown")
	}, limit)
}

// Teacher adds a route for the teacher. Anyone else gets 403.
func (p *Portal) Teacher(pattern string, serve Handler, limit ...Limit) {
	p.add(Route{pattern, ForTeacher}, func(w http.ResponseWriter, r *http.Request) (any, error) {
		if !p.FromTeacher(r) {
			return nil, Refusal(http.StatusForbidden, "classroom.teacher")
		}
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			p.changing.RLock()
			defer p.changing.RUnlock()
		}
		return serve(w, r)
	}, limit)
}

// Files serves styles and scripts to anyone at the root, so that "web/marks.js" is at "/marks.js".
// The class's own page.css, view.css, view.js and request.js are there too.
func (p *Portal) Files(from fs.FS, names ...string) {
	for _, name := range names {
		p.Public("GET /"+path.Base(name), func(w http.ResponseWriter, r *http.Request) (any, error) {
			http.ServeFileFS(w, r, from, name)
			return nil, nil
		})
	}
}

func (p *Portal) add(route Route, serve Handler, limit []Limit) {
	most := int64(append(limit, UsualLimit)[0])
	p.routes = append(p.routes, route)
	p.mux.HandleFunc(route.Pattern, func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, most)
		if body, err := serve(w, r); err != nil {
			p.Fail(w, r, err)
		} else if body != nil {
			Reply(w, http.StatusOK, body)
		}
	})
}

// Routes lists every route.
func (p *Portal) Routes() []Route { return slices.Clone(p.routes) }

// Has reports whether some route takes a request.
func (p *Portal) Has(r *http.Request) bool {
	_, pattern := p.mux.Handler(r)
	return pattern != ""
}

// Protect sets the headers that every reply starts with. A route may replace them.
func Protect(h http.Header) {
	h.Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; style-src-attr 'unsafe-inline'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "same-origin")
	h.Set("Cache-Control", "no-store")
}

// ServeHTTP answers a request whose path starts at the class's root.
func (p *Portal) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	Protect(w.Header())
	switch {
	case p.Has(r):
		p.mux.ServeHTTP(w, r)
	case wantsPage(r):
		p.Fail(w, r, Refusal(http.StatusNotFound, "classroom.no-page"))
	default:
		p.mux.ServeHTTP(detailWriter{w}, r)
	}
}

// A detailWriter words the router's 404 and 405 as the original app did.
type detailWriter struct{ http.ResponseWriter }

func (w detailWriter) WriteHeader(status int) {
	Reply(w.ResponseWriter, status, map[string]any{"detail": http.StatusText(status)})
}

func (detailWriter) Write(text []byte) (int, error) { return len(text), nil }
