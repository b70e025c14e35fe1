package view_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/checkers"
	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

func TestCheckersInABrowser(t *testing.T) {
	painter := view.Painter{Lang: message.English}
	// The man on 2 has three double jumps, of which two end on 18.
	forked, err := checkers.Game{}.Parse("B:W6,7,14,15,16,K30:B2,K29")
	if err != nil {
		t.Fatal(err)
	}
	played := arena.Play(checkers.Game{}, game.Random(), game.Random(), game.First, game.NewDice(1, 0))
	replay := painter.Replay("a", "b", played)
	if most := 8000 + 100*len(played.Moves); len(replay.HTML) > most {
		t.Errorf("a replay of %d moves takes %d bytes, over %d", len(played.Moves), len(replay.HTML), most)
	}
	var learner checkers.Learner
	learner.Train(100, game.NewDice(1, 0))
	page := `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark"><title>Checkers</title>
		<script>addEventListener("click", (e) => { if (e.target.dataset.move) document.title += " " + e.target.dataset.move })</script>
		<body style="display:flex;flex-wrap:wrap;gap:0 20px;font-family:sans-serif">`
	for _, part := range []struct {
		id string
		view.View
	}{
		{"start", painter.Play(view.Sitting{Record: game.NewRecord(checkers.Game{}.Start()), Foe: "b", OnPage: true})},
		{"forked", painter.Play(view.Sitting{Record: game.NewRecord(forked), Foe: "b", OnPage: true})},
		{"replay", replay},
		{"weights", painter.Weights("Arthur", &learner, 150)},
		{"sum", painter.WeightedSum("Arthur", &learner, played.States[30].(checkers.Board))},
	} {
		page += `<div id="` + part.id + `">` + part.Standalone() + "</div>"
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(page)) }))
	defer server.Close()
	p := browsertest.Open(t, server.URL)
	square := func(board, n string) string { return "#" + board + ` [data-square="` + n + `"] button` }

	for _, n := range []string{"9", "11", "15"} { // with a change of mind
		p.Click(square("start", n))
	}
	for _, n := range []string{"2", "20", "2", "11", "18"} { // straight to the end, and then jump by jump
		p.Click(square("forked", n))
	}
	p.Touch(square("start", "12"))()
	p.Wait(`document.querySelector("#start [data-goal]")`)
	p.Touch(square("start", "16"))()
	p.Wait(`document.title.endsWith("12-16")`)
	p.Keys(kb.Enter + kb.Escape + kb.ArrowRight + kb.ArrowRight + kb.Enter + kb.ArrowRight + kb.Enter)
	if got, want := browsertest.Eval[string](p, "document.title"), "Checkers 11-15 2x11x20 2x11x18 12-16 10-14"; got != want {
		t.Errorf("the moves sent are %q, want %q", got, want)
	}

	discs := func() string {
		return browsertest.Eval[string](p, `[...document.querySelectorAll("#replay td b")].map(b => b.className + b.textContent).join()`)
	}
	drawn := discs()
	p.Click(`#replay [data-step="back"]`)
	before := discs()
	if p.Click(`#replay [data-step="on"]`); discs() != drawn || before == drawn || !strings.Contains(drawn, "king") {
		t.Errorf("the last board is %s, the one before %s, and the last again %s", drawn, before, discs())
	}

	p.Click(square("forked", "2"))
	for _, scheme := range []string{"light", "dark"} {
		p.Scheme(scheme)
		p.Screenshot(scheme)
	}
}
