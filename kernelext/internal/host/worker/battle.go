package worker

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/internal/pokemon/scripted"
)

// Choose is the script's Pokémon player. It rolls dice exactly as the same function would if it were compiled.
func (s *Script) Choose(sight *scripted.Sight, dice game.Dice) (int, error) {
	return call[int](s, "Choose", wire.Choose(sent(sight)), dice)
}

// Judge is the script's opinion of a Pokémon battle.
func (s *Script) Judge(sight *scripted.Sight) (float64, error) {
	return call[float64](s, "Judge", wire.Judge(sent(sight)), nil)
}

func sent(s *scripted.Sight) wire.Sight {
	m := wire.Sight{Turn: s.Turn, Legal: s.Legal, Sides: s.Sides}
	for i, move := range s.Moves {
		m.Moves[i] = move.String()
	}
	return m
}

// SightIn is the worker's side of the requests of [Script.Choose] and [Script.Judge].
func SightIn(m wire.Sight) *scripted.Sight {
	s := &scripted.Sight{Turn: m.Turn, Legal: m.Legal, Sides: m.Sides}
	for i, name := range m.Moves {
		s.Moves[i] = dex.MoveNamed(name)
	}
	return s
}
