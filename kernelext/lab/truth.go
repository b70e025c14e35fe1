package lab

import (
	"context"
	"math"
	"time"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/connect4"
	"github.com/samuel/samuel/engine/games/connect4/solver"
	"github.com/samuel/samuel/engine/games/mnk"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// Truth shows who wins after each move if both sides play perfectly, and how soon,
// beside what your Evaluate thinks if you give one. It returns a score for each of
// b.Moves(): 0 for a draw, and more than 0 for a win of the side to move. If it is
// too early in the game to solve them all in a few seconds, it says so and returns none.
func Truth(b Board, evaluate ...func(Board) float64) []int {
	t := view.Truth{State: b.position(), Guesses: guesses(b.position(), evaluate)}
	switch t.State.Game().(type) {
	case connect4.Game:
		t.Scores = solveColumns(t.State.(connect4.Board))
	case tictactoe.Game, *mnk.Game:
		t.Scores = solveSquares(t.State)
	default:
		refuse("solve.truth.game")
	}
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

// solveColumns counts nodes, so that the same boards can be solved on every machine. The clock is a backstop.
func solveColumns(b connect4.Board) map[game.Move]int {
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	scores, _ := (&solver.Solver{Budget: 10_000_000}).Columns(ctx, b) // what was cut short is missing from the scores
	return scores
}

func solveSquares(s game.State) map[game.Move]int {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	scores := map[game.Move]int{}
	for _, m := range s.Moves() {
		score, _, err := mnk.Solve(ctx, s.Play(m))
		if err != nil {
			break
		}
		scores[m] = -score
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
