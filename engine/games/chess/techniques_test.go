package chess

import (
	"context"
	"math"
	"testing"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
)

// duel plays up to so many games between two engines, each random opening from both sides. It stops early if enough says so.
func duel(games int, engines func() [2]*Engine, enough func(arena.Score) bool) (score arena.Score) {
	const batch = 20
	for score.Games() < games && (enough == nil || !enough(score)) {
		var results [batch]arena.Result
		inParallel(batch, func(i int) {
			seat := game.Side(i % 2)
			opening := randomOpening(4, game.NewDice(uint64((score.Games()+i)/2), 1))
			results[i] = arena.Result{Seat: seat, Outcome: playOut(opening, engines(), seat)}
		})
		for _, r := range results {
			score.Add(r)
		}
	}
	return score
}

// playOut gives the game to a side once both engines agree that it is a queen up.
func playOut(b Board, engines [2]*Engine, seat game.Side) game.Outcome {
	for last := 0; !game.Over(b); {
		e := engines[b.Turn()^seat]
		thought := e.Think(context.Background(), b, e.Limits, nil)
		if thought.Value > 900 && last < -900 {
			return game.WinFor(b.Turn())
		}
		b, last = b.play(thought.Line[0]), thought.Value
	}
	return b.Outcome()
}

// evidence is the logarithm of how much likelier the score is if the true share is 55% than if it is 50%.
func evidence(s arena.Score) float64 {
	n, share := float64(s.Games()), s.Share()
	variance := (float64(s.Wins)+float64(s.Draws)/4)/max(n, 1) - share*share
	return n * 0.05 * (2*share - 1.05) / (2 * max(variance, 0.1))
}

// BenchmarkTechniques plays the engine against itself without one part, until Wald's
// sequential test decides with errors of 5%, or for 1,000 games.
func BenchmarkTechniques(b *testing.B) {
	weigh := func(name string, n *net, without technique, nodes int) {
		b.Run(name, func(b *testing.B) {
			var score arena.Score
			for b.Loop() {
				score = duel(1000, func() [2]*Engine {
					return [2]*Engine{engineWith(&tuned, tunedNet(), 0, nodes), engineWith(&tuned, n, without, nodes)}
				}, func(s arena.Score) bool { return math.Abs(evidence(s)) > math.Log(19) })
			}
			low, high := score.Interval()
			b.ReportMetric(float64(score.Games()), "games")
			b.ReportMetric(100*score.Share(), "%")
			b.ReportMetric(100*low, "%low")
			b.ReportMetric(100*high, "%high")
			b.ReportMetric(evidence(score), "evidence")
		})
	}
	for i, name := range []string{"quiescence", "transpositions", "quietOrder", "exchanges", "nullMove", "lateReductions", "latePruning", "checkExtension", "aspiration"} {
		weigh(name, tunedNet(), 1<<i, 5000)
	}
	weigh("net", nil, 0, 5000)
	// These two need depth to pay.
	weigh("correctingAndSingularMoves", tunedNet(), correcting|singularMoves, 20_000)
}
