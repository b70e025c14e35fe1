package chess

import "testing"

func TestOpeningsAreManyAndDiffer(t *testing.T) {
	seen := map[placement]bool{}
	for _, opening := range Openings() {
		b := opening.Last().(Board)
		if seen[b.position.placement] || len(opening.Moves) > 10 {
			t.Errorf("%s is repeated, or too far in", b)
		}
		seen[b.position.placement] = true
	}
	if len(seen) < 100 {
		t.Errorf("only %d openings", len(seen))
	}
}

func TestAnEngineIsToldTheMovesThatCouldRepeat(t *testing.T) {
	for moves, want := range map[string]string{
		"":               "startpos",
		"Nf3 Nf6 Ng1":    "startpos moves g1f3 g8f6 f3g1",
		"Nf3 e6 Ng1 Be7": "fen rnbqkbnr/pppp1ppp/4p3/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 0 2 moves f3g1 f8e7",
		"e4 Nf6 e5 d5":   "fen rnbqkb1r/ppp1pppp/5n2/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3",
	} {
		if got := boardAfter(t, "", moves).UCI(); got != want {
			t.Errorf("%s: got %s, want %s", moves, got, want)
		}
	}
}
