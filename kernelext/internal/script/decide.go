package script

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/matrix"
	"github.com/samuel/samuel/kernelext/internal/host/bridge"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/lab"
)

// decide plays one round of a matrix game.
func (s *server) decide(m wire.Decide) (int, error) {
	g, err := matrix.New(m.Payoffs)
	if err != nil {
		return 0, err
	}
	round := matrix.Round{Game: g, Mine: m.Mine, Theirs: m.Theirs}
	var fault error
	move, illegal := round.Ask(func(r matrix.Round, dice game.Dice) (int, error) {
		result, err := s.consult("Decide", forReward, nil, lab.Round(bridge.RoundOf(r)), dice)
		if fault = err; err != nil {
			return 0, err
		}
		return int(result.Int()) - 1, nil
	}, s)
	if fault != nil {
		return 0, fault
	}
	return move, s.blame(illegal)
}
