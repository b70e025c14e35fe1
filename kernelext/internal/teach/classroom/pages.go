package classroom

import (
	"embed"
	"html/template"
	"io"
	"net"
	"net/http"
	"net/url"
	"sync"

	"github.com/samuel/samuel/kernelext/internal/teach/portal"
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
	// Problem is what the lessons are waiting for.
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

func (c *Class) pageFor(r *http.Request) page {
	return page{Lang: c.portal.Lang(r), Address: c.options.Address, Projector: r.URL.Query().Has("projector")}
}

func (c *Class) routePages() {
	for _, path := range []string{"{$}", "index.html"} { // the second is where a lesson's way home leads
		c.portal.Public("GET /"+path, func(w http.ResponseWriter, r *http.Request) (any, error) {
			return nil, portal.Render(w, http.StatusOK, templates(), "student.html", c.pageFor(r))
		})
	}
	c.portal.Files(web, "web/page.css", "web/request.js", "web/student.js", "web/board.js", "web/editor.js", "web/account.js", "web/teacher.js", "web/settings.js", "web/openapi.json")
	for name, file := range map[string][2]string{"view.css": {"text/css", view.Style()}, "view.js": {"text/javascript", view.Script()}} {
		c.portal.Public("GET /"+name, func(w http.ResponseWriter, _ *http.Request) (any, error) {
			w.Header().Set("Content-Type", file[0]+"; charset=utf-8")
			_, _ = io.WriteString(w, file[1]) // the client may have gone
			return nil, nil
		})
	}
}
