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
	} {
		if score := duel(t, c.game, judging(c.deep), judging(c.shallow), c.games); score.Share() < c.least {
			t.Errorf("in %s, depth %d takes %.2f from depth %d, want %.2f", c.game, c.deep, score.Share(), c.shallow, c.least)
		}
	}
}

// BenchmarkLadder measures the table in docs/search.md.
func BenchmarkLadder(b *testing.B) {
	for _, ladder := range []struct {
		game           string
		deepest, games int
	}{
		{"tictactoe", 6, 400}, {"mnk:4,4,3", 6, 400}, {"mnk:5,5,4", 4, 200}, {"mnk:7,7,5", 4, 100}, {"mnk:6,6,4", 4, 100},
		{"connect4", 6, 400}, {"checkers", 6, 200}, {"chess", 3, 40},
	} {
		measure := func(name string, p, q game.Player) {
			b.Run(ladder.game+"/"+name, func(b *testing.B) {
				for b.Loop() {
					score := duel(b, ladder.game, p, q, ladder.games)
					low, high := score.Interval()
					b.ReportMetric(100*score.Share(), "%points")
					b.ReportMetric(100*low, "%low")
					b.ReportMetric(100*high, "%high")
				}
			})
		}
		for _, rung := range [][2]int{{2, 1}, {3, 2}, {4, 3}, {5, 4}, {6, 5}, {4, 2}, {6, 4}} {
			if rung[0] <= ladder.deepest {
				measure(fmt.Sprintf("%d-%d", rung[0], rung[1]), judging(rung[0]), judging(rung[1]))
			}
		}
		top := min(4, ladder.deepest)
		measure(fmt.Sprintf("blind%d-blind2", top), blind(top), blind(2))
		measure(fmt.Sprintf("%d-blind%d", top, top), judging(top), blind(top))
	}
}
