package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/chromedp/kb"
)

// ChessFoe is a player that only moves one knight out and back, as [Chessboard.Tour] needs.
const ChessFoe = `func Move(b lab.Board) int {
	for _, m := range b.Moves() {
		if b.Name(m) == "Na6" || b.Name(m) == "Nb8" {
			return m
		}
	}
	return b.Moves()[0]
}`

// A Chessboard is a game of chess in English, so that a notebook's and the classroom's can be held to the same test.
type Chessboard struct {
	*Page
	// Within selects what holds the game, and Ready is JavaScript that is true once it can take an answer.
	Within, Ready string
}

// Square selects the button on a square.
func (c Chessboard) Square(name string) string {
	return fmt.Sprintf(`%s [data-at="%s"] button`, c.Within, name)
}

// Reach waits until the person is to move after so many plies, and the board is at rest.
func (c Chessboard) Reach(ply int) {
	c.t.Helper()
	c.Wait(fmt.Sprintf(`document.querySelector('%s [data-live][data-ply="%d"]:not([data-busy])') && %s`, c.Within, ply, c.Ready))
	// Jupyter scrolls as it lays out an answer, and a gesture measured before that would miss its square.
	c.Wait(fmt.Sprintf(`(board => {
		const y = board.getBoundingClientRect().y;
		board.still = board.lastY === y ? board.still + 1 : 0;
		board.lastY = y;
		if (board.still === 0) board.since = performance.now();
		return board.still >= 3 && performance.now() - board.since > 300;
	})([...document.querySelectorAll("%s [data-live] .chess")].at(-1))`, c.Within))
}

// Shows fails the test unless the squares that a selector matches are those named, in the order in which they are drawn.
func (c Chessboard) Shows(selector, want string) {
	c.t.Helper()
	got := Eval[string](c.Page, fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.closest("td").dataset.at).join(" ")`, c.Within+" .chess "+selector))
	if got != want {
		c.t.Errorf("%s is on %q, want %q", selector, got, want)
	}
}

// Hears fails the test unless a screen reader was last told something with want in it.
func (c Chessboard) Hears(want string) {
	c.t.Helper()
	if got := c.Text("[data-chess-voice]"); !strings.Contains(got, want) {
		c.t.Errorf("a screen reader hears %q, want %q", got, want)
	}
}

// Tour plays White against [ChessFoe] from the start, in every way that a person can.
func (c Chessboard) Tour() {
	c.Reach(0)
	c.Wait(fmt.Sprintf(`document.querySelector("%s .chess").scrollIntoView({block: "center"}) ?? true`, c.Within))
	c.byMouse()
	c.byTouchAndKeyboard()
	c.castleAndPromote()
	c.takeTheGameAway()
}

func (c Chessboard) byMouse() {
	c.Hover(c.Square("g1"))
	c.Shows(".goal", "f3 h3")

	c.Drag(c.Square("e2"), c.Square("e5"))()
	c.Hears("cannot go there")
	c.Wait(fmt.Sprintf(`(b => b.getBoundingClientRect().y === b.parentElement.getBoundingClientRect().y)(document.querySelector('%s [data-at="e2"] b'))`, c.Within))
	c.Screenshot("refused")

	drop := c.Drag(c.Square("e2"), c.Square("e4"))
	c.Shows(".carried", "e2")
	c.Shows(".goal", "e4 e3")
	c.Screenshot("dragging")
	drop()
	c.Reach(2)
	c.Shows(".wP", "e4 a2 b2 c2 d2 f2 g2 h2")
	c.Shows(".marked", "b8 a6")
	c.Hears("played Na6 (knight from b8 to a6). Your turn.")

	for _, square := range []string{"g1", "f1", "c4"} { // with a change of mind
		c.Click(c.Square(square))
	}
	c.Reach(4)
	c.Shows(".wB", "c4 c1")
	c.Click(c.Within + ` [data-answer="undo"]`)
	c.Reach(2)
	c.Shows(".wB", "c1 f1")
}

func (c Chessboard) byTouchAndKeyboard() {
	c.Swipe(c.Square("f1"), c.Square("e2"))
	c.Reach(4)
	c.Touch(c.Square("g1"))()
	c.Wait(fmt.Sprintf(`document.querySelector(%q).ariaPressed === "true"`, c.Square("g1")))
	c.Touch(c.Square("f3"))()
	c.Reach(6)

	Eval[bool](c.Page, fmt.Sprintf(`document.querySelector(%q).focus(), true`, c.Square("g2")))
	c.Keys(kb.Enter + kb.Escape + kb.ArrowRight + kb.ArrowRight) // the edge stops the second
	c.Shows(".goal", "h4 h3")
	c.Keys(kb.Enter)
	c.Hears("It can go to h3, h4")
	c.Keys(kb.ArrowUp + kb.ArrowUp + kb.Enter)
	c.Reach(8)
	c.Shows(":focus", "h4")
	c.Keys(" " + kb.ArrowUp + " ")
	c.Reach(10)
}

func (c Chessboard) castleAndPromote() {
	for i, move := range [][2]string{{"e1", "g1"}, {"h5", "h6"}, {"h6", "g7"}} {
		c.Drag(c.Square(move[0]), c.Square(move[1]))()
		c.Reach(12 + 2*i)
	}
	c.Shows(":is(.wR, .wK)", "a1 f1 g1")

	c.Drag(c.Square("g7"), c.Square("h8"))()
	c.Screenshot("promoting")
	c.accessibleWithin(c.Within+" [data-view=play]", "the choice of a promotion")
	c.Keys(kb.Escape)
	c.Shows(".landed", "")
	c.Drag(c.Square("g7"), c.Square("h8"))()
	c.Click(c.Within + ` [data-become="n"]`)
	c.Reach(18)
	c.Shows(".wN", "h8 f3 b1")
}

func (c Chessboard) takeTheGameAway() {
	const want = "1. e4 Na6 2. Be2 Nb8 3. Nf3 Na6 4. h4 Nb8 5. h5 Na6 6. O-O Nb8 7. h6 Na6 8. hxg7 Nb8 9. gxh8=N Na6 *"
	folder := c.t.TempDir()
	c.Downloads(folder)
	c.Click(c.Within + " .pgn summary")
	c.Click(c.Within + ` [data-pgn="copy"]`)
	c.Wait(fmt.Sprintf(`document.querySelector('%s [data-copied]').textContent`, c.Within))
	c.Click(c.Within + ` [data-pgn="download"]`)
	var file []byte
	for deadline := time.Now().Add(patience); len(file) == 0 && time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		file, _ = os.ReadFile(filepath.Join(folder, "samuel.pgn")) // it is missing until it is whole
	}
	if got := strings.Join(strings.Fields(string(file)), " "); !strings.HasSuffix(got, want) || !strings.Contains(got, `[White "Me"]`) {
		c.t.Errorf("the PGN is %s, want it to end in %s", got, want)
	}
	c.Screenshot("pgn")
	c.accessibleWithin(c.Within+" [data-view=play]", "the board and its PGN")
}
