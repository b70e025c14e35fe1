package script

import (
	"github.com/samuel/samuel/kernelext/internal/host/bridge"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/internal/pokemon/scripted"
	"github.com/samuel/samuel/kernelext/lab"
)

// choose makes one choice in a Pokémon battle.
func (s *server) choose(m wire.Choose) (int, error) {
	sight := worker.SightIn(wire.Sight(m))
	result, err := s.consult("Choose", forReward, nil, lab.Battle(bridge.BattleOf(sight)), s)
	if err != nil {
		return 0, err
	}
	_, err = sight.Action(int(result.Int()))
	return int(result.Int()), s.blame(err)
}

// judge evaluates a battle that the bot imagines.
func (s *server) judge(m wire.Judge) (float64, error) {
	result, err := s.consult("Judge", forReward, nil, lab.Battle(bridge.BattleOf(worker.SightIn(wire.Sight(m)))), s.code.dice)
	if err != nil {
		return 0, err
	}
	score, err := scripted.Opinion(result.Float())
	return score, s.blame(err)
}
