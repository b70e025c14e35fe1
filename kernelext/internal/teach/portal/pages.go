package portal

import (
	"bytes"
	"embed"
	"html/template"
	"net/http"
	"strings"
	"sync"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

//go:embed web
var web embed.FS

var templates = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(web, "web/*.html")) })

// A Tab is one of the teacher's pages, and its address from the root: whoever owns Marks adds "GET /marks".
type Tab string

// The teacher's pages.
const (
	Class    Tab = "teacher"
	Lessons  Tab = "lessons"
	Progress Tab = "progress"
	Marks    Tab = "marks"
	League   Tab = "league"
	Settings Tab = "settings"
)

// A Page is what goes inside the teacher's frame.
type Page struct {
	Tab Tab
	// The template called Name among Templates is run on Data, and fills <main>, below the #notice that request.js writes in.
	Templates *template.Template
	Name      string
	Data      any
	// Styles and Scripts (modules) are addresses from the root, as [Portal.Files] serves them.
	Styles, Scripts []string
	// Bare leaves out the navigation, as for a projector or for paper.
	Bare bool
}

// A frame is what this package's templates get.
type frame struct {
	message.Lang
	Page
	Root string
	Body template.HTML
	// Other is the same page in the other language.
	Other string
	// Problem is why a page was refused.
	Problem string
}

// Tabs lists the teacher's pages in order.
func (frame) Tabs() []Tab { return []Tab{Class, Lessons, Progress, Marks, League, Settings} }

// Label names a page.
func (f frame) Label(tab Tab) string { return f.Text(message.In("portal.tab", tab)) }

// Page sends a teacher's page inside the common frame.
func (p *Portal) Page(w http.ResponseWriter, r *http.Request, page Page) error {
	var body strings.Builder
	if err := page.Templates.ExecuteTemplate(&body, page.Name, page.Data); err != nil {
		return err
	}
	lang, query := p.Lang(r), r.URL.Query()
	if query.Set("lang", string(message.Spanish)); lang == message.Spanish {
		query.Set("lang", string(message.English))
	}
	return Render(w, http.StatusOK, templates(), "frame.html", frame{Lang: lang, Page: page, Root: Root(r), Body: template.HTML(body.String()), Other: "?" + query.Encode()})
}

// Render sends a template with no frame: a page of its own, or a piece of one. If the template fails, it sends nothing.
func Render(w http.ResponseWriter, status int, templates *template.Template, name string, data any) error {
	var html bytes.Buffer
	if err := templates.ExecuteTemplate(&html, name, data); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = html.WriteTo(w) // the client may have gone
	return nil
}
