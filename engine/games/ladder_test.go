package games_test

import (
	"fmt"
	"testing"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/search"
)

// duel plays the games of "samuel match --seed 1".
func duel(tb testing.TB, name string, a, b game.Player, count int) (score arena.Score) {
	tb.Helper()
	g, err := games.Open(name)
	if err != nil {
		tb.Fatal(err)
	}
	err = arena.Series{Game: g, Games: count, Seed: 1}.Play(tb.Context(), [][2]game.Player{{a, b}}, func(_ int, r arena.Result) error {
		score.Add(r)
		return nil
	})
	if err != nil {
		tb.Fatal(err)
	}
	return score
}

// judging searches with the game's own evaluation.
func judging(depth int) game.Player { return search.Player{Depth: depth} }

// blind searches with no evaluation: it sees only wins and losses.
func blind(depth int) game.Player {
	return search.Player{Depth: depth, Evaluate: func(game.State) (float64, error) { return 0, nil }}
}

func TestDepthPays(t *testing.T) {
	for _, c := range []struct {
		game                 string
		deep, shallow, games int
		least                float64
	}{
		{"connect4", 2, 1, 200, 0.6},
		{"connect4", 3, 2, 200, 0.6},
		{"connect4", 4, 2, 200, 0.7},
		{"connect4", 4, 3, 200, 0.6},
		{"tictactoe", 4, 2, 200, 0.55},
		{"mnk:5,5,4", 3, 2, 100, 0.55},
		{"mnk:7,7,5", 2, 1, 40, 0.7},
		{"checkers", 3, 2, 30, 0.7},
		{"chess", 2, 1, 10, 0.9},
	} {
		if score := duel(t, c.game, judging(c.deep), judging(c.shallow), c.games); score.Share() < c.least {
			t.Errorf("in %s, depth %d takes %.2f from depth %d, want %.2f", c.game, c.deep, score.Share(), c.shallow, c.least)
		}
	}
}

func TestAnEvaluationIsWorthMoreThanAMoveOfDepth(t *testing.T) {
	for _, name := range []string{"mnk:5,5,4", "connect4", "checkers"} {
		if score := duel(t, name, judging(2), blind(3), 30); score.Share() < 0.7 {
			t.Errorf("in %s, depth 2 takes %.2f from a blind depth 3", name, score.Share())
		}
	}
}

// BenchmarkLadder measures the table in docs/search.md.
func BenchmarkLadder(b *testing.B) {
	for _, ladder := range []struct {
		game           string
		deepest, games int
	}{
		{"tictactoe", 6, 400}, {"mnk:4,4,3", 6, 400}, {"mnk:5,5,4", 4, 200}, {"mnk:6,6,4", 4, 100}, {"mnk:7,7,5", 4, 40},
		{"connect4", 6, 400}, {"checkers", 6, 100}, {"chess", 4, 20},
	} {
		for _, rung := range [][2]int{{2, 1}, {3, 2}, {4, 3}, {4, 2}, {6, 4}} {
			if rung[0] > ladder.deepest {
				continue
			}
			b.Run(fmt.Sprintf("%s/%d-%d", ladder.game, rung[0], rung[1]), func(b *testing.B) {
				for b.Loop() {
					score := duel(b, ladder.game, judging(rung[0]), judging(rung[1]), ladder.games)
					b.ReportMetric(100*score.Share(), "%points")
					b.ReportMetric(100*float64(score.Draws)/float64(ladder.games), "%drawn")
				}
			})
		}
	}
}
