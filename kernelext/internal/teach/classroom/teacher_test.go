package classroom_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
)

func TestTheRankingDoesNotDependOnTheButton(t *testing.T) {
	url, class := serve(t)
	teacher, ana := newClient(t, url), joined(t, url, "Ana")
	teacher.want(200, "GET "+class.TeacherPath(), "")
	provedAt := func() int {
		found := regexp.MustCompile(`Unbeatable at ([\d,]+)`).FindStringSubmatch(teacher.want(200, "GET /class/rows", ""))
		if found == nil {
			t.Fatal("the agent is not proved")
		}
		n, _ := strconv.Atoi(strings.ReplaceAll(found[1], ",", ""))
		return n
	}
	ana.want(200, "PUT /api/settings", `{"method": "fast"}`)
	for _, route := range []string{"POST /v1/train", "POST /api/train"} {
		ana.want(200, "POST /api/reset", "")
		// The learner needs about 360 games.
		if ana.want(200, route, `{"episodes": 2000}`); provedAt() < 100 || provedAt() > 1000 {
			t.Errorf("%s: proved at %d", route, provedAt())
		}
	}
	first := provedAt()
	ana.want(200, "POST /api/train", `{"episodes": 10}`)
	ana.want(200, "PUT /api/settings", `{"method": "fast", "gamma": 0.8}`)
	if ana.want(200, "PUT /api/agent", ana.want(200, "GET /api/agent", "")); provedAt() != first {
		t.Errorf("the same agent went from %d to %d", first, provedAt())
	}

	ben := joined(t, url, "Ben")
	ben.want(200, "PUT /api/agent", ana.want(200, "GET /api/agent", ""))
	ben.want(200, "POST /api/train", `{"episodes": 10}`)
	ana.want(200, "PUT /api/agent", ben.want(200, "GET /api/agent", ""))
	if provedAt() != 2010 {
		t.Errorf("the best of two uploaded agents is proved at %d", provedAt())
	}
}

func TestARefusedAddressIsAPageAndARefusedCallIsJSON(t *testing.T) {
	url, _ := serve(t)
	stranger := newClient(t, url)
	for _, path := range []string{"/teacher", "/teacher/", "/teacher/wrong", "/teacher/wrong/"} {
		stranger.want(403, "GET "+path+"?lang=es", "", "<!doctype html>", "Esto es para el docente")
	}
	for path, isPage := range map[string]bool{"/class/class.csv": true, "/api/agent": true, "/profe": true, "/v1/train": false, "/v1/none": false} {
		status, browsed := stranger.send("GET "+path, "", "Accept", "text/html,*/*")
		if _, called := stranger.send("GET "+path, ""); status < 400 || strings.HasPrefix(browsed, "<!doctype") != isPage || !strings.HasPrefix(called, `{"detail"`) {
			t.Errorf("%s: %d, %.60q to a browser and %.60q to a program", path, status, browsed, called)
		}
	}
}

func TestPageForTheTeacherKeepsRemoveInSightAndNamesOffTheProjector(t *testing.T) {
	url, class := serve(t)
	for i := range 30 {
		joined(t, url, fmt.Sprint("Wenceslao Montemayor ", i))
	}
	best, odd := joined(t, url, "Wenceslao the first"), joined(t, url, "Wenceslao the second")
	best.want(200, "PUT /api/settings", `{"method": "fast"}`)
	best.want(200, "POST /api/train", `{"episodes": 1000}`)
	odd.want(200, "PUT /api/script", quoted("kind", "reward", "source", loser))
	odd.want(200, "POST /api/train", `{"episodes": 10}`)

	p := pupil{browsertest.Open(t, url+class.TeacherPath()+"?lang=es"), t}
	p.Wait(`document.querySelector("#rows tbody tr")`)
	for _, width := range []int64{360, 1024, 1280, 1366} {
		p.Do("resizing", chromedp.EmulateViewport(width, 768))
		p.holds(fmt.Sprint("Remove is in sight at ", width),
			`document.querySelector("#rows [data-act^=remove]").getBoundingClientRect().right <= document.querySelector("#rows").getBoundingClientRect().right`)
		p.Screenshot(fmt.Sprint(width))
	}

	const nameless = `!document.body.innerText.includes("Wenceslao") && document.querySelector("#project").checked`
	p.Click("#project")
	p.holds("the projector has no names", nameless)
	p.Screenshot("projector")
	p.holds("scrolling", "scrollTo(0, 200), scrollY === 200")
	p.Do("reloading", chromedp.Reload())
	if p.holds("nor after a reload", nameless); t.Failed() {
		return
	}
	p.Wait("scrollY === 200")
	p.open(browsertest.Eval[string](p.Page, `document.querySelector("#language").href`))
	p.holds("nor in English", nameless)
	p.reads("#rows tbody tr", regexp.MustCompile(`#\w{4}`).FindString(best.want(200, "GET /api/status", "", `"tag":"#`)))
	p.Click("#project")
	p.Wait(`document.body.innerText.includes("Wenceslao")`)
}
