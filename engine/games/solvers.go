package games

import (
	"context"
	"time"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/connect4"
	"github.com/samuel/samuel/engine/games/connect4/solver"
	"github.com/samuel/samuel/engine/games/mnk"
)

// backstop is far beyond what solving a board takes, even in the browser of a slow machine.
const backstop = 3 * time.Minute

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
	ctx, cancel := context.WithTimeout(context.Background(), backstop)
	defer cancel()
	scores, _ := (&solver.Solver{Budget: 10_000_000}).Columns(ctx, s.(connect4.Board)) // what was cut short is missing from the scores
	return scores
}

func solveSquares(s game.State) map[game.Move]int {
	ctx, cancel := context.WithTimeout(context.Background(), backstop)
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
