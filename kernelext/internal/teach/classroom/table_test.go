package classroom_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
)

func TestAResetEndsOnlyAGameAgainstTheAgent(t *testing.T) {
	url, class := serve(t)
	teacher, ana := newClient(t, url), joined(t, url, "Ana")
	teacher.want(200, "GET "+class.TeacherPath(), "")
	for foe, ply := range map[string]string{"agent": `data-ply=\"0\"`, "random": `data-ply=\"2\"`} {
		now := parse(ana.want(200, "POST /api/game", quoted("foe", foe)))
		ana.want(200, "POST /api/move", fmt.Sprintf(`{"turn": %d, "move": "5"}`, now.Turn))
		teacher.want(200, "POST /class/reset/all", "")
		ana.want(200, "GET /api/game", "", ply)
	}
}

func TestPageDropsEveryOldViewAfterTheTeachersReset(t *testing.T) {
	url, class := serve(t)
	teacher := newClient(t, url)
	teacher.want(200, "GET "+class.TeacherPath(), "")
	p := arrive(t, url+"/?lang=en")
	p.join("Ada")
	newborn := p.Text("#table") + p.Text("#curve")
	p.press(`[data-train="1000"]`)
	p.press("#tab-steps")
	p.press("[data-whole=true]")
	p.press("#tab-code")
	p.choose("[name=kind]", "player")
	p.try("func Move(b lab.Board) int { return b.Moves()[0] }")
	p.has(1, "#tried [data-view=duel]")
	teacher.want(200, "POST /class/reset/all", "")
	p.press("#game button") // whose reply brings the new counters, and no views
	p.has(0, "#step *, #tried [data-view=duel]")
	if p.comeBack(); !t.Failed() {
		p.Wait(fmt.Sprintf(`document.querySelector("#table").textContent + document.querySelector("#curve").textContent === %q`, newborn))
	}
}

func TestPageKeepsChessThroughAResetAndBringsTheAgentBack(t *testing.T) {
	url, _ := serve(t)
	p := arrive(t, url+"/?lang=en")
	p.join("Ada")
	p.choose("[name=game]", "chess")
	board := browsertest.Chessboard{Page: p.Page, Within: "#board"}
	p.Drag(board.Square("e2"), board.Square("e4"))()
	p.settle()
	p.agree()
	p.press("#reset")
	p.has(1, `#board [data-ply="2"]`)

	p.choose("[name=foe]", "greedy")
	p.Do("reloading", chromedp.Reload())
	p.settle()
	p.choose("[name=game]", "tictactoe")
	p.reads("#board", "your agent")
}

func TestPageSaysThatTheComputerIsThinking(t *testing.T) {
	url, _ := serve(t)
	p := arrive(t, url+"/?lang=en")
	p.join("Ada")
	p.choose("[name=game]", "connect4")
	// The reply in which the computer has moved is late.
	release := p.holdBack(`data-ply=\"2\"`)
	p.Click("#board [data-move]")
	p.Wait("window.held")
	p.reads("#board", "is thinking")
	p.has(1, `#board [data-ply="1"]`)
	p.Screenshot("thinking")
	p.holds("choosing meanwhile", `(s => (s.value = "checkers", s.dispatchEvent(new Event("change", {bubbles: true}))))(document.querySelector("[name=game]"))`)
	release()
	p.has(1, "#board .draughts")
}

func TestPageArrowsFollowTheBoard(t *testing.T) {
	url, _ := serve(t)
	p := arrive(t, url+"/?lang=en")
	p.join("Ada")
	reaches := func(keys, move string) {
		t.Helper()
		p.Keys(keys)
		p.holds("the keyboard is on "+move, fmt.Sprintf("document.activeElement.dataset.move === %q", move))
	}
	start := func(game string) {
		p.choose("[name=game]", game)
		p.holds("taking the keyboard", `document.querySelector('#board [data-move="1"]').focus(), true`)
	}
	start("mnk:5,5,4")
	reaches(kb.ArrowDown+kb.ArrowDown+kb.ArrowRight, "12")
	reaches(kb.ArrowUp+kb.ArrowLeft+kb.ArrowUp+kb.ArrowLeft, "25")

	start("connect4")
	reaches(kb.ArrowRight, "2")
	p.Keys(kb.Enter)
	p.settle()
	reaches(kb.ArrowRight, "3")
	reaches(kb.ArrowLeft+kb.ArrowLeft+kb.ArrowLeft, "7")
}
