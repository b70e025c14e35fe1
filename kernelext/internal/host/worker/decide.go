package worker

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/matrix"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
)

// Decide makes the script a [matrix.Player]. It rolls dice exactly as the same
// function would if it were compiled.
func (s *Script) Decide(r matrix.Round, dice game.Dice) (int, error) {
	payoffs := make([][]float64, r.Game.Rows())
	for row := range payoffs {
		for col := range r.Game.Cols() {
			payoffs[row] = append(payoffs[row], r.Game.At(row, col))
		}
	}
	return call[int](s, "Decide", wire.Decide{Payoffs: payoffs, Mine: r.Mine, Theirs: r.Theirs}, dice)
}
