package assign

import (
	"cmp"
	"context"
	"embed"
	"html/template"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

//go:embed web
var web embed.FS

// A desk is the Lessons page.
type desk struct {
	*Lessons
	portal    *portal.Portal
	templates *template.Template

	// A check outlasts its request, as it may take longer than a proxy waits.
	ctx    context.Context
	checks sync.WaitGroup

	mu sync.Mutex
	// checking is the file that is being checked, or "", and last what the check before it found.
	checking string
	last     Verdict
}

// Mount adds the Lessons page. All of its routes are the teacher's.
func (l *Lessons) Mount(p *portal.Portal) {
	ctx, stop := context.WithCancel(p.Context())
	d := &desk{Lessons: l, portal: p, ctx: ctx, templates: template.Must(template.ParseFS(web, "web/*.html"))}
	p.OnClose(func() error { stop(); d.checks.Wait(); return nil })
	p.Files(web, "web/lessons.css", "web/lessons.js")
	p.Teacher("GET /lessons", d.show)
	p.Teacher("POST /lessons/open", d.open)
	p.Teacher("POST /lessons/upload", d.upload, largestMB<<20)
	p.Teacher("GET /lessons/upload", d.status)
	for action, do := range map[string]func(string) error{"hand-out": l.HandOut, "discard": l.Discard, "remove": l.Remove} {
		p.Teacher("POST /lessons/"+action, func(_ http.ResponseWriter, r *http.Request) (any, error) {
			return struct{}{}, do(r.URL.Query().Get("lesson"))
		})
	}
}

func (d *desk) open(_ http.ResponseWriter, r *http.Request) (any, error) {
	var open map[string]bool
	if err := portal.Decode(r, &open); err != nil {
		return nil, err
	}
	return struct{}{}, d.SetOpen(open)
}

func (d *desk) upload(_ http.ResponseWriter, r *http.Request) (any, error) {
	data, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, err
	}
	name, lang := cmp.Or(r.URL.Query().Get("name"), "lesson.md"), d.portal.Lang(r)
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.checking != "" {
		return nil, portal.Refusal(http.StatusConflict, "assign.checking", d.checking)
	}
	d.checking, d.last = name, Verdict{}
	d.checks.Go(func() {
		v := d.Upload(d.ctx, name, data, lang)
		d.mu.Lock()
		defer d.mu.Unlock()
		d.checking, d.last = "", v
	})
	return map[string]bool{"checking": true}, nil
}

func (d *desk) status(http.ResponseWriter, *http.Request) (any, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return map[string]bool{"checking": d.checking != ""}, nil
}

type listing struct {
	message.Lang
	Lessons  []row
	Drafts   []row
	NoCourse bool
	Checking string
	Last     Verdict
	// Passed is set while the last upload waits to be handed out.
	Passed    bool
	LargestMB int
}

type row struct {
	Name, Title string
	// Exists is set for a draft that would replace a lesson.
	Open, Own, Exists bool
}

func (d *desk) show(w http.ResponseWriter, r *http.Request) (any, error) {
	d.mu.Lock()
	page := listing{Lang: d.portal.Lang(r), NoCourse: len(d.course) == 0, Checking: d.checking, Last: d.last, LargestMB: largestMB}
	d.mu.Unlock()
	s := d.now.Load()
	for _, m := range s.masters {
		page.Lessons = append(page.Lessons, row{Name: m.Name, Title: Title(m, page.Lang), Open: slices.Contains(s.open, m), Own: m.Beside != nil})
	}
	for _, name := range slices.Sorted(maps.Keys(s.Drafts)) {
		page.Drafts = append(page.Drafts, row{Name: name, Title: s.Drafts[name].File, Exists: d.Master(name) != nil})
	}
	_, page.Passed = s.Drafts[page.Last.Lesson]
	return nil, d.portal.Page(w, r, portal.Page{
		Tab: portal.Lessons, Templates: d.templates, Name: "lessons.html", Data: page,
		Styles: []string{"lessons.css"}, Scripts: []string{"lessons.js"},
	})
}

// LangOf returns lang if the master is written in it, and otherwise a language that it has.
func LangOf(m *lesson.Master, lang message.Lang) message.Lang {
	if slices.Contains(m.Langs, lang) {
		return lang
	}
	return m.Langs[0]
}

// Title returns a lesson's first heading, or else its name.
func Title(m *lesson.Master, lang message.Lang) string {
	parts, _ := m.Parts(LangOf(m, lang)) // a class has only masters that have been checked
	for _, part := range parts {
		for line := range strings.Lines(part.Starter) {
			if title, ok := strings.CutPrefix(line, "# "); ok && part.Kind == lesson.Markdown && !part.Note {
				return strings.TrimSpace(strings.ReplaceAll(title, "`", ""))
			}
		}
	}
	return m.Name
}
