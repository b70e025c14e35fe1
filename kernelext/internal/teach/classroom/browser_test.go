package classroom_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
)

const markedUp = "<b>x</b>"

var pageTabs = []string{"notes", "curve", "steps", "table", "audit", "tuning", "code"}

// A pupil is a student at a browser.
type pupil struct {
	*browsertest.Page
	t *testing.T
}

func arrive(t *testing.T, url string) pupil {
	p := pupil{browsertest.Open(t, url), t}
	p.laptop()
	p.Wait(`!document.querySelector("#join").hidden && !document.body.hasAttribute("data-busy")`)
	return p
}

// laptop leaves of 1366×768 what the browser's and the system's bars do.
func (p pupil) laptop() { p.Do("using a laptop", chromedp.EmulateViewport(1366, 600)) }

func (p pupil) phone() {
	p.Do("using a phone", chromedp.EmulateViewport(360, 740, chromedp.EmulateTouch))
}

func (p pupil) join(nickname string) {
	p.Keys(nickname + kb.Enter)
	p.settle()
	p.Keys(kb.Enter) // the code is noted
}

func (p pupil) settle() {
	p.t.Helper()
	p.Wait(`document.querySelector("#board table") && !document.body.hasAttribute("data-busy")`)
	if notice := p.Text("#notice"); notice != "" {
		p.t.Fatalf("the page says %q", notice)
	}
}

func (p pupil) press(selector string) {
	p.t.Helper()
	p.Click(selector)
	p.settle()
}

func (p pupil) choose(selector, value string) {
	p.holds("choosing "+value, fmt.Sprintf(`(s => (s.value = %q, s.dispatchEvent(new Event("change", {bubbles: true}))))(document.querySelector(%q))`, value, selector))
	p.settle()
}

func (p pupil) holds(claim, expression string) {
	p.t.Helper()
	if !browsertest.Eval[bool](p.Page, "!!("+expression+")") {
		p.t.Errorf("not so: %s", claim)
	}
}

func (p pupil) reads(selector, want string) {
	p.t.Helper()
	if got := p.Text(selector); !strings.Contains(got, want) {
		p.t.Errorf("%s reads %q, want %q", selector, got, want)
	}
}

func (p pupil) has(n int, selector string) {
	p.t.Helper()
	if got := p.Count(selector); got != n {
		p.t.Errorf("%d of %s, want %d", got, selector, n)
	}
}

// agree answers yes to the page's questions until it is next loaded.
func (p pupil) agree() { p.holds("agreeing", "window.confirm = () => true") }

func (p pupil) open(url string) { p.Do("opening "+url, chromedp.Navigate(url)) }

// comeBack returns to the page's tab, which makes it ask the server for news.
func (p pupil) comeBack() {
	p.holds("coming back", `document.dispatchEvent(new Event("visibilitychange"))`)
}

// holdBack keeps from the page a reply that has the text in its address or its body, and sets window.held.
func (p pupil) holdBack(text string) (release func()) {
	p.holds("slowing the network", fmt.Sprintf(`((send, text) => window.fetch = async (...request) => {
		const reply = await send(...request);
		if (!window.held && (reply.url + await reply.clone().text()).includes(text)) await new Promise(go => window.held = go);
		return reply;
	})(fetch, %q)`, text))
	return func() {
		p.holds("letting the reply through", "window.held(), true")
		p.settle()
	}
}

func (p pupil) playOut() {
	p.press("#game button")
	for p.Count("#board [data-result]") == 0 {
		p.press("#board [data-move]")
	}
}

func (p pupil) try(source string) {
	p.Fill("#editor textarea", source)
	p.press("#editor .main")
}

// shownValues counts the agent's values that can be seen on the board.
const shownValues = `[...document.querySelectorAll("#board .peek")].filter(e => e.checkVisibility()).length`

func TestPageTakesAStudentThroughTheClass(t *testing.T) {
	url, class := serve(t)
	p := arrive(t, url+"/?lang=en")
	p.join(markedUp)
	p.reads("#nickname", markedUp)
	p.has(0, "#nickname *")

	p.reads("[data-counter=status]", "Newborn")
	p.playOut()

	p.press(`[data-train="5000"]`)
	p.reads("[data-counter=games]", "5,000")
	p.holds("the curve is shown", `document.querySelector("#curve :is(svg, img)").checkVisibility()`)

	p.choose("[name=starter]", "agent")
	p.has(1, `#board [data-ply="1"]`)
	p.playOut()
	p.press("#beat")
	p.Wait(`document.querySelector("#audit [data-state=beaten]")?.checkVisibility()`)
	p.reads("[data-counter=status]", "Can be beaten")

	p.press("#game button")
	p.holds("values wait to be asked for", shownValues+" === 0")
	p.Hover("#board [data-move]")
	p.holds("the mouse shows a value for each free square", shownValues+" === 8")
	p.press("#tab-steps")
	p.press("[data-whole=false]")
	p.press("[data-whole=true]")
	p.has(1, "#step .samuel")
	p.reads("[data-counter=games]", "5,001")

	p.Do("reloading", chromedp.Reload())
	p.settle()
	p.reads("[data-counter=games]", "5,001")
	p.has(1, `#board [data-ply="1"]`)

	folder := t.TempDir()
	file := filepath.Join(folder, "b-x-b.agent")
	p.Downloads(folder)
	p.press("#tab-tuning")
	p.press("a[download]")
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if _, err := os.Stat(file); err == nil {
			break
		}
	}
	p.agree()
	p.press("#reset")
	p.reads("[data-counter=status]", "Newborn")
	p.Do("uploading", chromedp.SetUploadFiles(chromedp.CSS("#upload"), []string{file}))
	p.Wait(`document.querySelector("[data-counter=games]").textContent === "5,001"`)

	p.open(url + class.TeacherPath() + "?lang=en")
	p.Wait(`document.querySelector("#rows tbody tr")`)
	for _, want := range []string{markedUp, "5,001", "Can be beaten", "● yes"} {
		p.reads("#rows tbody tr", want)
	}
	p.has(0, "#rows b")
	p.agree()
	p.Click(`#rows [data-act^="remove"]`)
	p.Wait(`document.querySelector("#rows").textContent.includes("Nobody")`)
	p.open(url)
	p.Wait(`!document.querySelector("#join").hidden`)
}

func TestPagePlaysByMouseKeyboardAndTouch(t *testing.T) {
	url, _ := serve(t)
	p := arrive(t, url)
	p.join("Ada")

	p.Keys(kb.Tab)
	p.holds("the keyboard shows the values", shownValues+" === 9")
	p.Keys(kb.ArrowDown + kb.ArrowRight)
	p.holds("the arrows reach the centre", `document.activeElement.dataset.move === "5"`)
	for moves := 0; p.Count("#board [data-result]") == 0; moves++ {
		if p.Keys(kb.Enter); moves == 5 {
			t.Fatal("Enter does not finish a game")
		}
		p.settle()
	}
	p.Keys(kb.Enter)
	p.settle()
	p.has(1, `#board [data-ply="0"] button:focus`)

	x, y := p.Centre(`#board [data-move="5"]`)
	p.Do("clicking twice", chromedp.MouseClickXY(x, y), chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	p.settle()
	p.has(1, `#board [data-ply="2"]`)
	for _, second := range []int{0, 1} {
		p.press("#game button")
		p.holds("clicking twice", fmt.Sprintf(`(b => (b[0].click(), b[%d].click(), true))(document.querySelectorAll("#board [data-move]"))`, second))
		p.settle()
		p.has(1, `#board [data-ply="2"]`)
	}

	p.phone()
	p.press("#game button")
	lift := p.Touch(`#board [data-move="5"]`)
	p.Wait(shownValues + " === 9")
	time.Sleep(600 * time.Millisecond) // a long touch only looks
	lift()
	p.Wait(shownValues + " === 0")
	p.settle()
	p.has(1, `#board [data-ply="0"]`)
	// On a busy machine a tap may last long enough to be a look, and a person would tap again.
	for taps := 0; p.Count(`#board [data-ply="2"]`) == 0; taps++ {
		if taps == 5 {
			t.Fatal("a tap plays no move")
		}
		p.Touch(`#board [data-move]`)()
		p.Wait(shownValues + " === 0")
		p.settle()
	}
}

func TestPageEditsScripts(t *testing.T) {
	url, _ := serve(t)
	p := arrive(t, url+"/?lang=en")
	p.join("Ada")
	p.press("#tab-code")
	p.Fill("#editor textarea", "func Reward(s lab.Step) float64 {")
	p.Keys(kb.Enter + "// a slip" + kb.Enter + "return prize" + kb.Enter + kb.Backspace + "}" + kb.Escape + kb.Tab)
	p.holds("Enter indents", `document.querySelector("textarea").value.endsWith("slip\n\treturn prize\n}")`)
	p.has(0, "textarea:focus")
	p.press("#editor .main")
	p.reads("#gutter mark", "3")
	p.reads("#fault", "prize")

	p.Do("reloading", chromedp.Reload())
	p.settle()
	p.press("#tab-code")
	p.holds("the draft outlasts a reload", `document.querySelector("textarea").value.includes("prize")`)
	p.try(loser)
	p.has(0, "#gutter mark, #rewarded[hidden]")

	p.choose("[name=kind]", "player")
	p.try("func Move(b lab.Board) int { return b.Moves()[0] }")
	p.choose("[name=foe]", "script")
	p.press(`#board [data-move="5"]`)
	p.has(7, "#board [data-move]")
	p.has(0, `#board [data-move="1"]`)
}

// tour shows the join page, each tab of a trained student, and the teacher's view, to look.
func tour(t *testing.T, lang string, look func(p pupil, what string)) {
	url, class := serve(t)
	p := arrive(t, url+"/?lang="+lang)
	look(p, "join")
	p.join(strings.Repeat("W", 24))
	p.press(`[data-train="1000"]`)
	p.press("#board [data-move]")
	p.press("#peek")
	for _, tab := range pageTabs {
		switch p.press("#tab-" + tab); tab {
		case "steps":
			p.press("[data-whole=true]")
		case "audit":
			p.Wait(`document.querySelector("#audit .samuel")`)
		case "code":
			p.try("func Reward(s lab.Step) float64 { return prize }")
		}
		look(p, tab)
	}
	p.open(url + class.TeacherPath() + "?lang=" + lang)
	p.Wait(`document.querySelector("#rows tbody tr")`)
	look(p, "teacher")
	p.Click("#project")
	look(p, "projector")
}

func TestPagesFitALaptopAndAPhone(t *testing.T) {
	// Spanish has the longer words.
	tour(t, "es", func(p pupil, what string) {
		const narrow = "document.documentElement.scrollWidth <= document.documentElement.clientWidth"
		p.phone()
		p.holds(what+" fits a phone's width", narrow)
		p.laptop()
		p.holds(what+" fits a laptop's width", narrow)
		p.holds(what+" shows every column", `(r => !r || r.scrollWidth <= r.clientWidth)(document.querySelector("#rows"))`)
		p.holds("scrolling up", "scrollTo(0, 0), true")
		p.holds("the board is in sight beside "+what, `(document.querySelector("#board")?.getBoundingClientRect().bottom ?? 0) <= innerHeight`)
	})
}

func TestPagePlaysTheOtherGames(t *testing.T) {
	url, _ := serve(t)
	p := arrive(t, url+"/?lang=es")
	p.join("Ada")
	games := browsertest.Eval[[]string](p.Page, `[...document.querySelector("[name=game]").options].map(o => o.value)`)
	if len(games) < 4 {
		t.Fatalf("the page offers only %v", games)
	}
	for _, game := range games[1:] {
		p.choose("[name=game]", game)
		p.choose("[name=foe]", "random")
		p.holds("there is no agent to peek at in "+game, `!document.querySelector("#peek").checkVisibility()`)
		p.holds(game+" is in sight on a laptop", `document.querySelector("#board table").getBoundingClientRect().bottom <= innerHeight`)
		p.phone()
		p.holds(game+" fits a phone's width", "document.documentElement.scrollWidth <= document.documentElement.clientWidth")
		p.laptop()
		p.Accessible(game)
		p.Screenshot(game)
		if game != "chess" { // whose moves have no buttons to be seen
			p.playOut()
		}
	}
}

func TestPagesAreAccessible(t *testing.T) {
	tour(t, "en", func(p pupil, what string) {
		for _, scheme := range []string{"light", "dark"} {
			p.Scheme(scheme)
			p.Accessible(what + ", " + scheme)
		}
	})
}
