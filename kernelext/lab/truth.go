package lab

import (
	"math"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// Truth shows who wins after each move if both sides play perfectly, and how soon,
// beside what your Evaluate thinks if you give one. It returns a score for each of
// b.Moves(): 0 for a draw, and more than 0 for a win of the side to move. If it is
// too early in the game to solve them all in a few seconds, it says so and returns none.
func Truth(b Board, evaluate ...func(Board) float64) []int {
	t := view.Truth{State: b.position(), Guesses: guesses(b.position(), evaluate)}
	solve := games.Of(t.State.Game()).SolveMoves
	if solve == nil {
		refuse("solve.truth.game")
	}
	t.Scores = solve(t.State)
	show(painter().Truth(t))
	var scores []int
	for _, m := range t.State.Moves() {
		score, solved := t.Scores[m]
		if !solved {
			return nil
		}
		scores = append(scores, score)
	}
	return scores
}

// guesses values each move as a search of one move does, or is nil without an evaluation.
func guesses(s game.State, evaluate []func(Board) float64) map[game.Move]float64 {
	judge := evaluationOf(evaluate)
	if judge == nil {
		return nil
	}
	values := map[game.Move]float64{}
	for _, m := range s.Moves() {
		switch next := s.Play(m); {
		case game.Wins(s, m):
			values[m] = math.Inf(1)
		case game.Over(next):
			values[m] = 0
		default:
			value, err := judge(next)
			must(err)
			values[m] = -max(value, -math.MaxFloat64)
		}
	}
	return values
}
