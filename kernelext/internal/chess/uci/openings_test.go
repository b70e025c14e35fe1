package uci

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

func TestStockfishFindsEveryOpeningWithinAPawnOfEven(t *testing.T) {
	c, err := Open(t.Context(), testtool.Stockfish(t), 0)
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()
	widest := 0
	for _, opening := range chess.Openings() {
		position := opening.Last().(chess.Board).UCI()
		lines, err := c.running.ask(t.Context(), time.Minute, "bestmove", "position "+position, "go depth 10")
		if err != nil {
			t.Fatal(err)
		}
		var score int
		_, last, _ := strings.Cut(lines[len(lines)-2], " score cp ")
		if _, err := fmt.Sscan(last, &score); err != nil || max(score, -score) >= 100 {
			t.Errorf("%s is worth %d centipawns: %v", position, score, err)
		}
		widest = max(widest, score, -score)
	}
	t.Logf("%d openings, the least even at %d centipawns", len(chess.Openings()), widest)
}
