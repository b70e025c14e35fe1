package classroom_test

import (
	"context"
	"errors"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/course/lite"
	"github.com/samuel/samuel/kernelext/internal/teach/classroom"
)

// withCourse gives a class the real lessons, and a kit that only looks like JupyterLite.
func withCourse(o *classroom.Options) {
	o.Shipped = os.DirFS("../../../..")
	o.Kit = func(context.Context) (lite.Files, error) {
		return lite.Files{lite.Module: []byte("kernel"), "build/1.abcdef0.js": []byte(strings.Repeat("work();", 1000))}, nil
	}
}

func (c *client) head(path string, headers ...string) (int, http.Header) {
	r, _ := http.NewRequest(http.MethodHead, c.url+path, nil)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	stay := *c.Client
	stay.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response, err := stay.Do(r)
	if err != nil {
		c.t.Fatal(err)
	}
	_ = response.Body.Close()
	return response.StatusCode, response.Header
}

func TestTheCourseIsServedToTheClass(t *testing.T) {
	const lesson = "/files/en/03-samuel.ipynb"
	url, class, _ := serveAt(t, t.TempDir(), "127.0.0.1:0", withCourse)
	stranger, ana := newClient(t, url), joined(t, url, "Ana")
	if _, h := stranger.head("/lab/index.html?path=en/a.ipynb"); h.Get("Location") != "../?next=lab%2Findex.html%3Fpath%3Den%2Fa.ipynb" {
		t.Errorf("a stranger is sent to %q", h.Get("Location"))
	}
	ana.awaitLab()
	ana.want(200, "GET /index.html", "", `id="jupyter-config-data"`)
	stranger.want(401, "GET "+lesson, "")
	ana.want(200, "GET /samuel/site.json", "", `"class":true`, "03-samuel")
	ana.want(200, "GET /api/lessons?lang=es", "", "lab/index.html?path=es/03-samuel.ipynb")
	ana.want(200, "GET /build/1.abcdef0.js", "", "work();work();")
	if _, h := ana.head("/build/1.abcdef0.js", "Accept-Encoding", "gzip"); h.Get("Content-Encoding") != "gzip" || !strings.Contains(h.Get("Cache-Control"), "immutable") {
		t.Errorf("a script has the headers %v", h)
	}
	_, h := ana.head(lesson)
	if status, _ := ana.head(lesson, "If-None-Match", h.Get("ETag")); status != 304 || !strings.Contains(h.Get("Content-Security-Policy"), "sandbox") {
		t.Errorf("a second visit gets %d, after %v", status, h)
	}

	if err := class.Lessons().SetOpen(map[string]bool{"03-samuel": false}); err != nil {
		t.Fatal(err)
	}
	ana.want(404, "GET "+lesson, "")
	if strings.Contains(ana.want(200, "GET /api/lessons", "")+ana.want(200, "GET /samuel/site.json", ""), "03-samuel") {
		t.Error("a closed lesson is listed")
	}
}

func (c *client) awaitLab() {
	c.t.Helper()
	for {
		if _, page := c.send("GET /lab/index.html", ""); !strings.Contains(page, "is getting JupyterLite") {
			return
		}
	}
}

func TestTheClassPageDoesNotWaitForTheKit(t *testing.T) {
	outcomes := make(chan error, 1)
	url, class, _ := serveAt(t, t.TempDir(), "127.0.0.1:0", func(o *classroom.Options) {
		o.Kit = func(ctx context.Context) (lite.Files, error) {
			select {
			case err := <-outcomes:
				return lite.Files{}, err
			case <-ctx.Done():
				return nil, ctx.Err()
			}
		}
	})
	teacher, ana := teacherOf(t, url, class), joined(t, url, "Ana")
	ana.want(503, "GET /lab/index.html", "", "is getting JupyterLite")
	ana.want(200, "POST /api/train", `{"episodes": 10}`)
	outcomes <- errors.New("no network")
	ana.awaitLab()
	ana.want(503, "GET /lab/index.html", "", "could not get the lessons ready", "no network")
	teacher.want(200, "GET /settings", "", "no network")
	outcomes <- nil
	teacher.want(200, "POST /class/prepare", "")
	ana.awaitLab()
	teacher.want(200, "GET /settings", "", "They are ready")
}
