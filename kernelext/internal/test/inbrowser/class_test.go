package inbrowser

import (
	"bufio"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
)

// serveClass runs "samuel serve" until the test ends, and returns the teacher's link.
func serveClass(t *testing.T) *url.URL {
	t.Helper()
	cmd, err := command("serve", "--lang", "en", "--addr", "127.0.0.1:0", "--host", browsertest.School, "--data", t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	cmd.Stderr = os.Stderr
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if link, err := url.Parse(regexp.MustCompile(`http://\S+/teacher\S*`).FindString(lines.Text())); err == nil && link.Host != "" {
			return link
		}
	}
	t.Fatal("serve gave no link for the teacher")
	return nil
}

// A computer is a browser with a cable of its own to the class, which it finds under a sub-path.
type computer struct {
	desk
	root      string
	unplugged *atomic.Bool
}

func newComputer(t *testing.T, class *url.URL, host string) computer {
	proxy, unplugged := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: class.Host}), new(atomic.Bool)
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	cable := httptest.NewServer(http.StripPrefix(strings.TrimSuffix(subPath, "/"), http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if unplugged.Load() {
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(w, r)
	})))
	t.Cleanup(cable.Close)
	c := computer{desk{browsertest.Open(t, "about:blank"), t}, strings.Replace(cable.URL, "127.0.0.1", host, 1) + subPath, unplugged}
	c.Screen(1366, 768, false)
	return c
}

// arrive follows a link to the lesson, and fills in the class page's form "join" or "sign-in". It returns a newcomer's code.
func (c computer) arrive(form, text string) (code string) {
	c.t.Helper()
	c.Visit(c.root + "lab/index.html?path=en/sums.ipynb")
	c.WaitThroughLoads(first("#" + form + ":not([hidden])"))
	c.Fill("#"+form+" input", text)
	c.Click("#" + form + " button")
	if form == "join" {
		c.Wait(first("#welcome:not([hidden]) .secret") + ".textContent")
		code = c.Text("#welcome .secret")
		c.Click("#noted")
	}
	c.WaitThroughLoads(lessonReady)
	c.state("sent")
	return code
}

// try runs an answer to the lesson's exercise.
func (c computer) try(count int, verdict string) {
	c.t.Helper()
	p := pupil{c.Page, c.t, false}
	p.write("squares.Check", fmt.Sprintf("%%%%\ncount := %d\nsquares.Check(count)", count))
	p.start("squares.Check")
	p.expect(verdict)
}

// prepare runs the cell that holds the exercise.
func (c computer) prepare() {
	c.t.Helper()
	pupil{c.Page, c.t, false}.start("lab.Exercise")
	c.Wait(cellEnded)
}

func (c computer) sent() {
	c.t.Helper()
	c.Wait(`!` + shownModel + `.dirty && ` + first(`.samuel-work[data-state="sent"]`))
}

func TestAClassFromHandingOutToTheGradebook(t *testing.T) {
	exported(t) // compiles the kernel, which the first student would otherwise wait for
	const wrong, right, ben = "Count them again.", "Count the squares", "<b>Ben</b>"
	link := serveClass(t)
	teacher := browsertest.Open(t, link.String())
	teacher.BeforeEachPage(`window.confirm = () => true`)
	turnTo := func(page, ready string) {
		t.Helper()
		teacher.Visit("http://" + link.Host + "/" + page)
		teacher.WaitThroughLoads(ready)
	}
	square := func(name, state string) {
		t.Helper()
		teacher.Wait(fmt.Sprintf(`[...document.querySelectorAll("tr[data-student]")].find(row => row.querySelector("bdi").textContent == %q).cells[1].dataset.state == %q`, name, state))
	}

	// The teacher hands out a lesson of their own.
	turnTo("lessons?lang=en", first("body[data-ready]"))
	master, err := filepath.Abs("testdata/sums.md")
	if err != nil {
		t.Fatal(err)
	}
	teacher.Do("uploading the master", chromedp.SetUploadFiles(chromedp.CSS("#master"), []string{master}))
	teacher.WaitThroughLoads(first(`body[data-ready] [data-action="hand-out"]`))
	teacher.Click(`[data-action="hand-out"]`)
	teacher.WaitThroughLoads(first(`[name="open"][value="sums"]:checked`))
	turnTo("progress?lang=en&lesson=sums", first("#progress"))

	// Ana gets stuck at the school's computer, and the grid shows it.
	school := newComputer(t, link, browsertest.School)
	code := school.arrive("join", "Ana")
	square("Ana", "not-started")
	school.prepare()
	for count := range 3 {
		school.try(count+1, wrong)
		school.sent()
	}
	square("Ana", "stuck")
	school.Screenshot("stuck")

	// The network drops. She works on, cannot hand in or sign out, and catches up.
	school.unplugged.Store(true)
	school.write("unplugged")
	school.state("onlyHere")
	school.press("hand-in")
	school.answer("not been handed in", "reject")
	school.press("sign-out")
	school.answer("still signed in", "accept")
	school.unplugged.Store(false)
	school.sent()

	// She goes on at home. Meanwhile the school's computer is cut off with a change of its own, and both are kept.
	home := newComputer(t, link, "localhost")
	home.arrive("sign-in", code)
	if !home.shows("unplugged") {
		t.Fatal("Ana's work did not follow her home")
	}
	school.unplugged.Store(true)
	school.write("left at school")
	home.prepare()
	home.try(9, right)
	home.sent()
	square("Ana", "done")
	school.unplugged.Store(false)
	school.answer("another computer", "accept")
	school.sent()
	if copied, kept := school.file("en/sums copy.ipynb"), school.file("en/sums.ipynb"); !strings.Contains(copied, "left at school") || !strings.Contains(kept, "count := 9") {
		t.Errorf("after the conflict, the copy is\n%s\nand the lesson\n%s", copied, kept)
	}

	// She spoils her answer, brings back the version before, hands it in and enters the league.
	home.Wait(`(` + shownModel + `.sharedModel.deleteCellRange(0, 3), true)`)
	home.sent()
	home.press("versions")
	home.answer("Choose what to bring back", "accept")
	home.Wait(shownModel + `.toString().includes("count := 9")`)
	home.press("hand-in")
	home.answer("Your teacher has", "accept")
	home.press("league")
	home.answer("Which player", "accept")
	home.answer("league", "accept")
	if !browsertest.Eval[bool](home.Page, `fetch("../work/league").then(r => r.json()).then(entry => entry.entered && entry.file == "me.go")`) {
		t.Error("Ana's player is not in the league")
	}

	// She signs out at school, where nothing of hers is left for Ben.
	school.press("sign-out")
	school.WaitThroughLoads(first("#join:not([hidden])"))
	if left := browsertest.Eval[string](school.Page, `indexedDB.databases().then(all => all.map(({name}) => name).join())`); strings.Contains(left, "SAMUEL work") {
		t.Errorf("signing out left %s", left)
	}
	bensCode := school.arrive("join", ben)
	if school.shows("count := 9") {
		t.Error("Ben sees Ana's answer")
	}
	asAna := browsertest.Eval[string](home.Page, `fetch("../work/me").then(r => r.json()).then(me => me.id)`)
	if status := browsertest.Eval[int](school.Page, fmt.Sprintf(`fetch("../work/files", {headers: {"Samuel-Student": %q}}).then(r => r.status)`, asAna)); status != http.StatusUnauthorized {
		t.Errorf("a tab that Ana left open would get %d from Ben's files", status)
	}
	school.prepare()
	school.try(6, wrong)
	school.sent()
	square(ben, "trying")
	teacher.Screenshot("grid")

	// His session ends with work still to send. It waits for him to sign in again.
	school.unplugged.Store(true)
	school.write("before the session ended")
	school.state("onlyHere")
	school.ClearCookies()
	school.unplugged.Store(false)
	school.answer("not signed in any more", "accept")
	school.WaitThroughLoads(first("#sign-in:not([hidden])"))
	if school.arrive("sign-in", bensCode); !school.shows("before the session ended") {
		t.Error("Ben's unsent work was lost with his session")
	}
	school.press("hand-in")
	school.answer("Your teacher has", "accept")

	// The teacher gives Ben a point and a comment, which outlast grading again.
	const graded = `document.readyState == "complete" && !document.querySelector("#waiting") && `
	totals := func(want string) {
		t.Helper()
		turnTo("marks?lang=en&lesson=sums", graded+first("#table"))
		if got := browsertest.Eval[string](teacher, `[...document.querySelectorAll("#table tbody tr")].map(row => row.cells[0].innerText + " " + row.querySelector(".total").innerText).sort().join()`); got != want {
			t.Fatalf("the marks are %q, want %q", got, want)
		}
	}
	totals(ben + " 0 / 2,Ana 2 / 2")
	teacher.Click(".exercises a:last-child")
	const bens = `form.answer:not([data-state="done"]) `
	teacher.WaitThroughLoads(graded + first(bens))
	teacher.Fill(bens+"textarea", "Nearly <i>there</i>")
	teacher.Fill(bens+`[name="points"]`, "1")
	teacher.Click(bens + "button")
	teacher.Wait(`[...document.querySelectorAll("output")].some(output => output.value)`)
	teacher.Screenshot("marking")
	teacher.Click("#again")
	teacher.WaitThroughLoads(graded + `[...document.querySelectorAll("output")].every(output => !output.value)`)
	totals(ben + " 1 / 2,Ana 2 / 2")

	// Students see their marks only once they are released.
	school.press("marks")
	school.answer("no marks yet", "accept")
	teacher.Click("#release")
	teacher.WaitThroughLoads(first("#withdraw"))
	school.press("marks")
	school.answer("Your teacher says: Nearly <i>there</i>", "accept")
	home.press("marks")
	home.answer("Sums: 2 out of 2", "accept")
	book := browsertest.Eval[string](teacher, `fetch("marks/gradebook.csv?lang=en").then(r => r.text())`)
	if !strings.Contains(book, "Ana,,2,2") || !strings.Contains(book, ben+",,1,2") {
		t.Errorf("the gradebook is\n%s", book)
	}

	// The service worker has kept the lesson for a day with no network, and nothing of the student's.
	home.Wait(first("[data-samuel-offline]"))
	cached := browsertest.Eval[string](home.Page, `caches.keys().then(([name]) => caches.open(name)).then(cache => cache.keys()).then(all => all.map(({url}) => url).join(" "))`)
	if strings.Contains(cached, home.root+"work/") || !strings.Contains(cached, "files/en/sums.ipynb") {
		t.Errorf("the service worker keeps %s", cached)
	}
	home.sent()
	home.unplugged.Store(true)
	if home.visit(home.root + "lab/index.html?path=en/sums.ipynb"); !home.shows("count := 9") {
		t.Error("with no network, Ana's work does not open")
	}
	home.unplugged.Store(false)

	// The class page's button signs out as thoroughly.
	home.sent()
	home.BeforeEachPage(`window.confirm = () => true`)
	home.Click("#samuel-home")
	home.WaitThroughLoads(first("#class:not([hidden])"))
	home.Click("#sign-out")
	home.WaitThroughLoads(first("#join:not([hidden])"))
	if left := browsertest.Eval[string](home.Page, `indexedDB.databases().then(all => all.map(({name}) => name).join())`); strings.Contains(left, "SAMUEL work") {
		t.Errorf("signing out on the class page left %s", left)
	}
}
