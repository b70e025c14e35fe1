package view_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/maze"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// notebookHead stands in for a kernel: it adds each answer to the title, and asks for another.
const notebookHead = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Sent</title><script>
	addEventListener("keydown", ({ key, target }) => {
		if (key !== "Enter") return;
		document.title += " " + target.value;
		target.value = "";
		document.querySelector("[data-busy]")?.removeAttribute("data-busy");
	})</script>`

func TestOnlyAMazeTakesQuickClicksAndArrowKeys(t *testing.T) {
	cliff, err := maze.CliffWalk()
	if err != nil {
		t.Fatal(err)
	}
	page := notebookHead
	for id, g := range map[string]game.Game{"maze": cliff, "board": tictactoe.Game{}} {
		shown := view.Painter{Lang: message.English}.Play(view.Sitting{Record: game.NewRecord(g.Start()), Foe: "b"})
		page += `<div class="jp-OutputArea" id="` + id + `">` + shown.Standalone() + `<div class="jp-OutputArea-child"><input class="jp-Stdin-input"></div></div>`
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(page)) }))
	defer server.Close()
	p := browsertest.Open(t, server.URL)

	for _, button := range []string{`#maze [data-move="→"]`, `#board [data-move="5"]`} {
		x, y := p.Centre(button)
		for count := 1; count <= 3; count++ {
			p.Do("clicking quickly", chromedp.MouseClickXY(x, y, chromedp.ClickCount(count)))
		}
	}
	p.Click("#board input")
	p.Keys(kb.ArrowUp)
	p.Click("#maze input")
	p.Keys(kb.ArrowUp + kb.ArrowLeft + "q" + kb.ArrowLeft) // the last only moves the caret
	if got, want := browsertest.Eval[string](p, "document.title"), "Sent → → → 5 ↑ ←"; got != want {
		t.Errorf("the moves sent are %q, want %q", got, want)
	}
}
