package watch

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/net/html"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/teach/portal/portaltest"
	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// lively is markup that would run, or ask the test's own server for /bait, if it were shown as it is.
var lively = []string{
	`<script>fetch("/bait")</script>`, `<img src="/bait" onerror="fetch('/bait')">`, `<a href="/bait">link</a>`, `<img srcset="/bait 1x">`,
	`<link rel="stylesheet" href="/bait">`, `<style>@import "/bait";</style>`, `<meta http-equiv="refresh" content="0;url=/bait">`,
	`<p style="background:url(/bait)">a</p>`, `<p style="background:u\72l(/bait)">b</p>`, `<p style="background:image-set('/bait' 1x)">c</p>`,
	`<iframe src="/bait"></iframe>`, `<svg onload="fetch('/bait')"><image href="/bait"/></svg>`, `<table background="/bait"><tr><td>d</table>`,
	`<form action="/bait"><button formaction="/bait">e</button></form>`, `<video poster="/bait"></video>`, `<details open ontoggle="fetch('/bait')">f</details>`,
}

func TestNoMarkupStaysLively(t *testing.T) {
	pieces := append(strings.Fields(`<svg> <math> </p> <table> <td> <noscript> <textarea> <!-- --> " ' < > <select> <template> <pre> <mtext> <b`), lively...)
	dice := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var markup string
		for range 1 + dice.IntN(6) {
			markup += pieces[dice.IntN(len(pieces))]
		}
		written := string(inert(markup, lesson.Cell{}.Attachment))
		for n := range must(html.Parse(strings.NewReader(written))).Descendants() {
			if n.Type == html.ElementNode && (slices.Contains(strings.Fields("script style link meta iframe svg form a video"), n.Data) ||
				slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return strings.Contains(a.Val, "bait") })) {
				t.Fatalf("%s became %s", markup, written)
			}
		}
	}
}

func TestTheProductsViewsLoseNothing(t *testing.T) {
	looks := func(markup string) (marks []string) {
		for n := range must(html.Parse(strings.NewReader(markup))).Descendants() {
			for _, a := range n.Attr {
				if a.Key == "style" || a.Key == "class" || a.Key == "src" {
					marks = append(marks, n.Data+" "+a.Val)
				}
			}
		}
		return marks
	}
	views := 0
	for _, c := range newClass(t, t.TempDir(), 0).ran("1", rightWinner).Cells {
		for _, o := range c.Outputs {
			want, got := looks(o.HTML()), looks(string(inert(o.HTML(), c.Attachment)))
			if views += min(len(want), 1); !slices.Equal(got, want) {
				t.Errorf("%q became %q", want, got)
			}
		}
	}
	if views < 5 {
		t.Errorf("the lesson has %d views", views)
	}
}

func TestATeacherWatchesThirtyStudents(t *testing.T) {
	testtool.Long(t)
	students, all := newClass(t, t.TempDir(), 30).portal.Students(), strings.Join(lively, "")
	students[29].Name = lively[1]
	c := classOf(t, t.TempDir(), students...)
	work := []*lesson.Notebook{c.ran("2", rightWinner), c.ran("2", "return 1"), c.ran("1", ""), c.ran("2", "return sticks"), c.starter()}
	for i := 1; i < 29; i++ {
		c.save(i, notebook, work[i%len(work)])
	}
	for _, student := range []int{28, 29} {
		nb := c.tried(1, all, failure(all), shown(all))
		nb.Cells = append(nb.Cells, lesson.Cell{Kind: lesson.Markdown, Source: "![picture](/bait) [link](/bait)\n\n" + all})
		c.save(student, "<img src=bait>.ipynb", nb)
	}

	var baited atomic.Int32
	c.portal.Files(os.DirFS("../classroom/web"), "page.css", "request.js")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "bait") {
			baited.Add(1)
		}
		r.Header.Set(portaltest.Header, portaltest.Teacher)
		http.StripPrefix("/class", c.portal).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	page := browsertest.Open(t, server.URL+"/class/"+string(portal.Progress)+"?lang=en")
	page.Screen(1366, 768, false)
	page.Click("#mistakes summary")
	for try, state := range []state{trying, trying, stuck} {
		c.store(0, notebook, must(c.tried(try+1, fmt.Sprint(try+5), checked(view.NotYet, "No.")).Encode()))
		page.Wait(fmt.Sprintf(`document.querySelector('[data-student=%q] [data-state=%q] small')?.textContent === "%d"`, c.id(0), state, try+1))
	}
	if open := page.Count("#mistakes details[open]"); open != 1 || page.Count("#progress :is(img, script, svg)") > 0 {
		t.Errorf("%d mistakes are open, or a student's text became markup", open)
	}
	page.Accessible("the Progress page")
	page.Screenshot("progress")
	page.Click("#project")
	if text := browsertest.Eval[string](page, "document.body.innerText"); strings.Contains(text, "Ada1") || !strings.Contains(text, "Fox 30") {
		t.Errorf("the projector shows %s", text)
	}
	page.Screenshot("progress-projector")

	link := func(student int) string {
		return browsertest.Eval[string](page, fmt.Sprintf(`document.querySelector('[data-student=%q] td a').href`, c.id(student)))
	}
	plain, odd := link(1), link(29)
	page.Visit(plain)
	if page.Count(`[data-view="check"]`) != 2 || page.Count(`[data-view="heatmap"]`) != 1 || page.Count(":target") != 1 {
		t.Error("the notebook lacks its views, or did not open at the exercise")
	}
	page.Screenshot("progress-notebook")
	page.Visit(odd)
	if n := page.Count("body :is(a, script, style, iframe, form, [src], button:enabled)"); n > 0 || baited.Load() > 0 || browsertest.Eval[string](page, "origin") != "null" {
		t.Errorf("the notebook has %d live elements and made %d requests, or has the class's origin", n, baited.Load())
	}
}
