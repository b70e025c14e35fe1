package view_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/engine/search"
	"github.com/samuel/samuel/kernelext/internal/test/browsertest"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

func chessAt(t *testing.T, fen string) game.State {
	t.Helper()
	s, err := chess.Game{}.Parse(fen)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestCheckAndEveryEndingAreAnnounced(t *testing.T) {
	painter := view.Painter{Lang: message.English}
	for fen, want := range map[string]string{
		"4k3/4r3/8/8/8/8/8/4K3 w - - 0 1":                                              "Check!",
		"4k3/8/8/8/8/8/r7/4K2r w - - 0 1":                                              "Checkmate.",
		"7k/5Q2/8/8/8/8/8/4K3 b - - 0 1":                                               "stalemate",
		"4k3/8/8/8/8/8/8/4KB2 w - - 0 1":                                               "enough pieces",
		"4k3/8/8/8/8/8/8/4K2R w - - 100 120":                                           "fifty moves",
		"4k3/8/8/8/8/8/8/4K2R w - - 8 9 after h1h2 e8e7 h2h1 e7e8 h1h2 e8e7 h2h1 e7e8": "three times",
	} {
		s := chessAt(t, fen)
		for _, v := range []view.View{painter.Board(s), painter.Play(view.Sitting{Record: game.NewRecord(s), Person: s.Turn()})} {
			if !strings.Contains(v.HTML, want) || !strings.Contains(v.Text, want) {
				t.Errorf("%s does not say %q:\n%s", fen, want, v.Text)
			}
		}
	}
}

func TestOnlyAChessboardBringsThePieces(t *testing.T) {
	for s, want := range map[game.State]bool{chess.Game{}.Start(): true, tictactoe.Game{}.Start(): false} {
		check := view.Painter{Lang: message.English}.Check(view.Check{Progress: view.NotYet, Board: s})
		if strings.Contains(check.Standalone(), "image/svg") != want {
			t.Errorf("%v: the pieces should be there: %t", s, want)
		}
		if read, progress, _ := view.ReadCheck(check.Standalone()); read.HTML != check.HTML || progress != view.NotYet {
			t.Errorf("%v: the check is read back as %s, %.80s", s, progress, read.HTML)
		}
	}
}

func TestChessViewsInABrowser(t *testing.T) {
	painter := view.Painter{Lang: message.Spanish}
	var played arena.Result
	for dice := game.NewDice(1, 0); len(played.Moves) < 300; {
		played = arena.Play(chess.Game{}, game.Random(), game.Random(), game.First, dice)
	}
	replay := painter.Replay("a", "b", played)
	if most := 6000 + 32*len(played.Moves); len(replay.HTML) > most {
		t.Errorf("a replay of %d moves takes %d bytes, over %d", len(played.Moves), len(replay.HTML), most)
	}
	checked := chessAt(t, "r1bqk2r/pppp1Bpp/2n2n2/2b1p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 0 5")
	plan := search.Plan{Depth: 1, Keep: 1}
	root, err := search.Explore(checked, plan)
	if err != nil {
		t.Fatal(err)
	}
	page := `<!doctype html><html lang="es"><meta charset="utf-8"><meta name="color-scheme" content="light dark"><title>Ajedrez</title>
		<body style="display:flex;flex-wrap:wrap;gap:0 20px;font-family:sans-serif;background:Canvas"><div id="replay">` + replay.Standalone() + "</div>" +
		painter.Fault(checked, errors.New("fault")).Standalone() + painter.Tree(root, plan).Standalone()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(page)) }))
	defer server.Close()
	p := browsertest.Open(t, server.URL)

	// Each step of the replay must give the board that would have been drawn for that position.
	steps := browsertest.Eval[[]string](p, fmt.Sprintf(`Array.from({length: %d}, (_, n) => {
		const slider = document.querySelector("#replay input");
		slider.value = n;
		slider.dispatchEvent(new Event("input", {bubbles: true}));
		return [...document.querySelectorAll("#replay td")].map(cell => cell.innerHTML + (cell.matches(".checked") ? "+" : "")).join();
	})`, len(played.States)))
	for n, s := range played.States {
		var cells []string
		for _, cell := range strings.Split(painter.Board(s).HTML, "<td")[1:] {
			attributes, rest, _ := strings.Cut(cell, ">")
			inside, _, _ := strings.Cut(rest, "</td>")
			cells = append(cells, inside+strings.Repeat("+", strings.Count(attributes, "checked")))
		}
		if want := strings.Join(cells, ","); steps[n] != want {
			t.Fatalf("after %d plies the replay shows\n%s, want\n%s", n, steps[n], want)
		}
	}
	for _, scheme := range []string{"light", "dark"} {
		p.Scheme(scheme)
		p.Screenshot(scheme)
		p.Accessible(scheme)
	}
}
