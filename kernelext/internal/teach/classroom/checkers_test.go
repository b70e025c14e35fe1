package classroom_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestPageMovesADraughtsPiece(t *testing.T) {
	url, _ := serve(t)
	p := arrive(t, url)
	p.join("Ada")
	p.choose("[name=game]", "checkers")
	p.press(`#board [data-square="11"] button`)
	p.press(`#board [data-square="15"] button`)
	p.has(1, `#board [data-ply="2"]`)

	p.holds("a piece takes the keyboard", `(document.querySelector("#board [data-pick]").focus(), true)`)
	for _, board := range []string{`#board [data-ply="4"]`, `#board [data-ply="6"]`} {
		for p.Keys(kb.Enter); p.Count("#board [data-goal]") > 0; {
			p.Keys(kb.Enter)
		}
		p.settle()
		p.has(1, board)
	}
	p.Screenshot("laptop")
	p.holds("the reply and the turn are in sight on a laptop", `document.querySelector("#board").getBoundingClientRect().bottom + scrollY <= innerHeight`)
}
