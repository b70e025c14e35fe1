package games

import (
	"context"
	"runtime"
	"time"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/connect4"
	"github.com/samuel/samuel/engine/games/connect4/solver"
	"github.com/samuel/samuel/engine/games/mnk"
)

// within returns a context that ends after so long, or five times that in a browser, which is that much slower.
func within(limit time.Duration) (context.Context, context.CancelFunc) {
	if runtime.GOARCH == "wasm" {
		limit *= 5
	}
	return context.WithTimeout(context.Background(), limit)
}

func squareSolver() Solver { return mnk.Solve }

func columnSolver() Solver {
	var s solver.Solver
	return func(ctx context.Context, state game.State) (int, int, error) {
		s.Reset()
		score, err := s.Solve(ctx, state.(connect4.Board))
		return score, s.Nodes(), err
	}
}

// solveColumns counts nodes, so that the same boards can be solved on every machine. The clock is a backstop.
func solveColumns(s game.State) map[game.Move]int {
	ctx, cancel := within(30 * time.Second)
	defer cancel()
	scores, _ := (&solver.Solver{Budget: 10_000_000}).Columns(ctx, s.(connect4.Board)) // what was cut short is missing from the scores
	return scores
}

func solveSquares(s game.State) map[game.Move]int {
	ctx, cancel := within(5 * time.Second)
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
