package worker

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/matrix"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
)

// Decide makes the script a [matrix.Player]. It rolls dice exactly as the same
// function would if it were compiled.
func (s *Script) Decide(r matrix.Round, dice game.Dice) (int, error) {
	request := wire.New(wire.Decide).PutInt(r.Game.Rows()).PutInt(r.Game.Cols())
	for row := range r.Game.Rows() {
		for col := range r.Game.Cols() {
			request.PutFloat(r.Game.At(row, col))
		}
	}
	for i := range r.Mine {
		request.PutInt(r.Mine[i]).PutInt(r.Theirs[i])
	}
	m, err := s.call("Decide", request, dice)
	if err != nil {
		return 0, err
	}
	return m.Int(), nil
}

// ReadRound is the worker's side of [Script.Decide]'s request.
func ReadRound(m *wire.Message) (r matrix.Round, err error) {
	payoffs, cols := make([][]float64, m.Int()), m.Int()
	for row := range payoffs {
		for range cols {
			payoffs[row] = append(payoffs[row], m.Float())
		}
	}
	for m.More() {
		r.Mine, r.Theirs = append(r.Mine, m.Int()), append(r.Theirs, m.Int())
	}
	r.Game, err = matrix.New(payoffs)
	return r, err
}
