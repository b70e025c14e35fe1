package chess_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/engine/games/chess/pgn"
)

// Each row of the file is a fault that some other chess library has had.
func TestEdgeCases(t *testing.T) {
	text, err := os.ReadFile("../../../../shared/data/chess/edge-cases.tsv")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the edge cases are not beside the project, in ../shared")
	}
	rows := strings.Split(strings.TrimSpace(string(text)), "\n")[1:]
	if err != nil || len(rows) == 0 {
		t.Fatalf("%d rows: %v", len(rows), err)
	}
	for _, row := range rows {
		fields := strings.Split(row, "\t")
		fault, kind, fen, input, want := fields[0], fields[1], fields[2], fields[3], fields[4]
		t.Run(fault, func(t *testing.T) {
			start, err := chess.ParseFEN(fen)
			if err != nil {
				t.Fatal(err)
			}
			// These answers come with a remark.
			switch kind {
			case "legal-moves":
				_, want, _ = strings.Cut(want, "; ")
			case "san-in":
				want, _, _ = strings.Cut(want, " (")
			}
			if got := answerCase(t, kind, start, input); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func answerCase(t *testing.T, kind string, start chess.Position, input string) string {
	switch kind {
	case "san-in":
		m, err := start.ReadMove(input)
		if errors.Is(err, chess.ErrAmbiguous) {
			return "error: ambiguous"
		}
		return fmt.Sprint(m.UCI(), err)
	case "pgn":
		for g, err := range pgn.Read(fmt.Sprintf("[FEN %q]\n%s", start.FEN(), input)) {
			if err != nil {
				t.Fatal(err)
			}
			p, names := g.Start, []string(nil)
			for _, m := range g.Moves {
				names, p = append(names, p.SAN(m)), p.Play(m)
			}
			return "main line " + strings.Join(names, " ") + "; final " + p.FEN()
		}
	}
	b, san := chess.NewBoard(start), ""
	for i, name := range strings.Fields(input) {
		m, ok := b.ReadMove(name)
		if !ok {
			t.Fatalf("%s is not a move in %s", name, b)
		}
		if san, b = b.MoveName(m), b.Play(m).(chess.Board); game.Over(b) && kind == "threefold" {
			return fmt.Sprintf("%s at ply %d", b.Ending(), i+1)
		}
	}
	switch p := b.Position(); kind {
	case "san-out":
		return san
	case "fen-after":
		return p.FEN()
	case "legal-moves":
		var names []string
		for _, m := range p.Moves() {
			names = append(names, m.UCI())
		}
		slices.Sort(names)
		return "legal moves: " + strings.Join(names, " ")
	}
	return "no answer of the kind " + kind
}
