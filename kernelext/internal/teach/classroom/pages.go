package classroom

import (
	"bytes"
	"embed"
	"html/template"
	"io"
	"net"
	"net/http"
	"net/url"
	"sync"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

//go:embed web
var web embed.FS

var templates = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(web, "web/*.html")) })

// A page is what every template gets.
type page struct {
	message.Lang
	Address string
	Rows    []standing
	// Projector is set for the teacher's view as the whole class may see it.
	Projector bool
	// Problem is why a page was refused.
	Problem string
}

// Local reports whether the address is one that no student's device can reach.
func (p page) Local() bool {
	address, err := url.Parse(p.Address)
	return err == nil && net.ParseIP(address.Hostname()).IsLoopback()
}

// Games lists those that the page offers.
func (page) Games() []string { return offeredGames }

// BuiltIns lists the opponents that are not the student's own.
func (page) BuiltIns() []string { return offeredFoes[2:] }

func (c *Class) render(w http.ResponseWriter, r *http.Request, status int, name string, p page) error {
	p.Lang, p.Address, p.Projector = c.langOf(r), c.options.Address, r.URL.Query().Has("projector")
	var html bytes.Buffer
	if err := templates().ExecuteTemplate(&html, name, p); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = html.WriteTo(w) // the client may have gone
	return nil
}

func (c *Class) routePages(mux *http.ServeMux) {
	mux.Handle("GET /{$}", c.api(func(w http.ResponseWriter, r *http.Request) (any, error) {
		return nil, c.render(w, r, http.StatusOK, "student.html", page{})
	}))
	for _, name := range []string{"page.css", "request.js", "student.js", "board.js", "editor.js", "teacher.js", "openapi.json"} {
		mux.HandleFunc("GET /"+name, func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, web, "web/"+name) })
	}
	for name, file := range map[string][2]string{"view.css": {"text/css", view.Style()}, "view.js": {"text/javascript", view.Script()}} {
		mux.HandleFunc("GET /"+name, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", file[0]+"; charset=utf-8")
			_, _ = io.WriteString(w, file[1]) // the client may have gone
		})
	}
}
