package probe

import (
	"cmp"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/matrix"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
)

// tryDecide plays the built-in matrix games against the detective. A script does
// not say which one it is for, so a clean run in any will do.
func tryDecide(s *worker.Script, dice game.Dice) (Trial, error) {
	const rounds = 100
	var first error
	for _, g := range []matrix.Game{matrix.RockPaperScissors(), matrix.Penalties()} {
		_, err := g.Series(s.Decide, matrix.Detective, rounds, dice)
		if err == nil {
			return Trial{Function: "Decide", Rounds: rounds}, nil
		}
		first = cmp.Or(first, err)
	}
	return Trial{}, first
}
