package pgn

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/games/chess"
)

// summary gives each game's main line and result, or its error.
func summary(text string) string {
	var games []string
	for g, err := range Read(text) {
		if err != nil {
			games = append(games, err.Error())
		} else {
			games = append(games, strings.Join(append(g.scoresheet(), g.Result), " "))
		}
	}
	return strings.Join(games, " | ")
}

var samples = map[string]string{
	"1. c4 e5 (1... c5 2. Nc3 (2. g3 g6) 2... Nc6) 2. Nc3 {a (bracket} {two} 2... Nf6 *":                   "1. c4 e5 2. Nc3 Nf6 *",
	"1.Nf3 Nf6 2.g3 g6 3.Bg2 Bg7 4.0-0 0-0 0-1":                                                            "1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 4. O-O O-O 0-1",
	"\ufeff[Result \"1-0\"]\r\n\r\n1. e4!? $1 ; e6\r\ne5\r\n[Event \"b\"]\r\n1. d4":                        "1. e4 e5 1-0 | 1. d4 *",
	"1. e4 e5 2. Ke3 Nc6 1-0 1. d4 ½-½":                                                                    `game 1, 2."Ke3": no legal move has that name | 1. d4 1/2-1/2`,
	"[Variant \"Atomic\"] 1. e4 *":                                                                         `game 1, "Atomic": it is a variant of chess`,
	"1. e4 (1. d4 *\n[Event \"b\"] 1. c4 *":                                                                `game 1, 1..."(": a bracket lacks its partner | 1. c4 *`,
	"[FEN \"7k/8/8/8/8/8/8/KR6 b - - 0 9\"] 9... Kg7 10. Rb7 *":                                            "9... Kg7 10. Rb7+ *",
	"1. e4 e5 2. Qh5 Z0 3. Qxe5+ 1-0":                                                                      "1. e4 e5 2. Qh5 1-0",
	"1. e4 {open\n\n[Event \"b\"]\n1. d4 {shut} d5 *":                                                      `game 1, 1..."{": a bracket lacks its partner | 1. d4 d5 *`,
	"1. e4 e5\n\n1. d4 1... d5 (1... Nf6)":                                                                 "1. e4 e5 * | 1. d4 d5 *",
	"[White \"Ana]\n[Black \"Bea\"]\n1. e4\n[Event b\"]\n1. d4 * 1. c4":                                    `game 1, "[White \"Ana]": it is not a tag | game 2, "[Event b\"]": it is not a tag | 1. c4 *`,
	"[Site \"C:\\\"]\n[Result “0–1”]\n1 e4 ± ♞f6 2 e5 +/- d5 3.exd6e.p. e6 4. dxc7 ♝e7 5. cxd8=q+- 5…Kxd8": "1. e4 Nf6 2. e5 d5 3. exd6 e6 4. dxc7 Be7 5. cxd8=Q+ Kxd8 0-1",
	"1. e4 \x1b[2J":                  "game 1, 1...\"\ufffd\": no legal move has that name",
	"1. e4 e5 1 - 0 1. d4 1/2 - 1/2": "1. e4 e5 1-0 | 1. d4 1/2-1/2",
	"{only a comment}":               "",
}

func TestRead(t *testing.T) {
	for text, want := range samples {
		if got := summary(text); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func readsBack(t *testing.T, g Game) {
	t.Helper()
	games := 0
	for again, err := range Read(g.String()) {
		if games++; err != nil || again.Start != g.Start || again.Result != g.Result || !slices.Equal(again.Moves, g.Moves) {
			t.Fatalf("%v in:\n%s", err, g.String())
		}
	}
	if games != 1 {
		t.Fatalf("%d games in:\n%s", games, g.String())
	}
}

func TestATagStaysText(t *testing.T) {
	const name = `Ana "la"] 1. e4 \`
	g := Game{Tags: [][2]string{{"White", name}}, Start: chess.Start(), Result: "*"}
	readsBack(t, g)
	for again := range Read(g.String()) {
		if again.Tag("White") != name {
			t.Errorf("got %q", again.Tag("White"))
		}
	}
}

func TestRealFiles(t *testing.T) {
	files, _ := filepath.Glob("../../../../../shared/data/chess/pgn/*/*.pgn")
	if len(files) == 0 {
		t.Skip("the sample games are not beside the project")
	}
	games := 0
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		} else if filepath.Base(file) == "0.pgn" { // it is not standard PGN
			continue
		}
		variant := strings.Contains(file, "antichess") || strings.Contains(file, "fischerrandom")
		for g, err := range Read(string(text)) {
			if games++; variant != errors.Is(err, ErrVariant) || !variant && err != nil {
				t.Errorf("%s: %v", file, err)
			} else if !variant {
				readsBack(t, g)
			}
		}
	}
	t.Logf("%d games in %d files", games, len(files))
}

func FuzzRead(f *testing.F) {
	for text := range samples {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for g, err := range Read(text) {
			if err == nil {
				readsBack(t, g)
			}
		}
	})
}
