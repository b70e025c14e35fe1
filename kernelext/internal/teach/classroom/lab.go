package classroom

import (
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

const labPage = "lab/index.html"

// labPolicy lets JupyterLite compile its schemas and start the kernel's workers. The only scripts
// that an output can run are the course's own, so a notebook from a classmate cannot act as its reader.
var labPolicy = sync.OnceValue(func() string {
	scripts := "script-src 'self' 'unsafe-eval' blob:"
	for _, script := range view.InlineScripts() {
		sum := sha256.Sum256([]byte(strings.ReplaceAll(script, "\r\n", "\n")))
		scripts += " 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return "default-src 'self' data: blob:; " + scripts + "; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob: https:; " +
		"object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
})

// routeLab serves the site that package lite describes. The application is for anyone, and the lessons for the class.
func (c *Class) routeLab() {
	c.portal.Public("GET /lab/{$}", c.openLab)
	c.portal.Public("GET /"+labPage, c.openLab)
	for _, path := range []string{
		"lab/", "build/", "extensions/", "samuel/", "licences/", "api/translations/",
		"offline.js", "config-utils.js", "jupyter-lite.json", "jupyter-lite.ipynb",
	} {
		c.portal.Public("GET /"+path, func(w http.ResponseWriter, r *http.Request) (any, error) {
			if c.kit.latest() == nil && c.studentOf(r) == nil { // a stranger starts no download
				return nil, portal.Refusal(http.StatusNotFound, "classroom.no-page")
			}
			return nil, c.sendFromSite(w, r, labPolicy(), "")
		})
	}
	for _, path := range []string{"files/", "api/contents/", manifestFile} {
		c.portal.Student("GET /"+path, func(w http.ResponseWriter, r *http.Request, _ portal.Student) (any, error) {
			return nil, c.sendFromSite(w, r, "default-src 'none'; sandbox", "private, ")
		})
	}
	c.portal.Public("GET /lab", func(w http.ResponseWriter, r *http.Request) (any, error) {
		portal.Redirect(w, r, withQuery(labPage, r))
		return nil, nil
	})
	c.portal.Student("GET /api/lessons", func(_ http.ResponseWriter, r *http.Request, _ portal.Student) (any, error) {
		links, err := c.lessons.Links(c.portal.Lang(r))
		lessons := []object{}
		for _, link := range links {
			lessons = append(lessons, object{"title": link.Title, "address": link.Address})
		}
		return object{"lessons": lessons}, err
	})
}

func withQuery(address string, r *http.Request) string {
	return strings.TrimSuffix(address+"?"+r.URL.RawQuery, "?")
}

// openLab sends a stranger to join, and shows a student what the lessons are waiting for until they are ready.
func (c *Class) openLab(w http.ResponseWriter, r *http.Request) (any, error) {
	if c.studentOf(r) == nil {
		portal.Redirect(w, r, "?next="+url.QueryEscape(withQuery(labPage, r)))
		return nil, nil
	}
	if _, err := c.site(); err != nil {
		p := c.pageFor(r)
		p.Problem = p.Explain(err)
		w.Header().Set("Refresh", "5")
		return nil, portal.Render(w, http.StatusServiceUnavailable, templates(), "waiting.html", p)
	}
	return nil, c.sendFromSite(w, r, labPolicy(), "private, ")
}

// site waits a moment for the kit, which is long enough if it only has to be read from the disk.
func (c *Class) site() (map[string]*asset, error) {
	try := c.kit.fetch(c, false)
	if !try.over() {
		select {
		case <-try.done:
		case <-time.After(time.Second):
		}
	}
	kit, err := try.result()
	if err != nil {
		return nil, portal.WithStatus(http.StatusServiceUnavailable, err)
	}
	return c.assets.current(c.lessons, kit)
}

func (c *Class) sendFromSite(w http.ResponseWriter, r *http.Request, policy, caching string) error {
	assets, err := c.site()
	if err != nil {
		return err
	}
	name := strings.TrimPrefix(r.URL.Path, "/")
	if strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	if assets[name] == nil {
		return portal.Refusal(http.StatusNotFound, "classroom.no-page")
	}
	if hashed.MatchString(name) {
		caching += "max-age=31536000, immutable"
	} else {
		caching += "no-cache"
	}
	w.Header().Set("Content-Security-Policy", policy)
	w.Header().Set("Cache-Control", caching)
	assets[name].send(w, r, name)
	return nil
}
