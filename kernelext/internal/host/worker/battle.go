package worker

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/internal/pokemon/scripted"
)

// Choose is the script's Pokémon player. It rolls dice exactly as the same function would if it were compiled.
func (s *Script) Choose(sight *scripted.Sight, dice game.Dice) (int, error) {
	m, err := s.call("Choose", putSight(wire.New(wire.Choose), sight), dice)
	if err != nil {
		return 0, err
	}
	return m.Int(), nil
}

// Judge is the script's opinion of a Pokémon battle.
func (s *Script) Judge(sight *scripted.Sight) (float64, error) {
	m, err := s.call("Judge", putSight(wire.New(wire.Judge), sight), nil)
	if err != nil {
		return 0, err
	}
	return m.Float(), nil
}

func putSight(m *wire.Message, s *scripted.Sight) *wire.Message {
	m.PutInt(s.Turn).PutInt(int(s.Legal))
	for _, move := range s.Moves {
		m.PutText(move.String())
	}
	for _, side := range s.Sides {
		m.PutInt(side.Out).PutInt(side.Hazards).PutInt(len(side.Team))
		for _, p := range side.Team {
			m.PutText(p.Species).PutInt(p.HP).PutInt(p.Speed).PutInt(p.Stages).PutInt(int(p.Types[0])).PutInt(int(p.Types[1])).PutInt(int(p.Status))
		}
	}
	return m
}

// ReadSight is the worker's side of the requests of [Script.Choose] and [Script.Judge].
func ReadSight(m *wire.Message) *scripted.Sight {
	s := &scripted.Sight{Turn: m.Int(), Legal: battle.Mask(m.Int())}
	for i := range s.Moves {
		s.Moves[i] = dex.MoveNamed(m.Text())
	}
	for i := range s.Sides {
		side := scripted.Side{Out: m.Int(), Hazards: m.Int(), Team: make([]scripted.Member, m.Int())}
		for slot := range side.Team {
			side.Team[slot] = scripted.Member{
				Species: m.Text(), HP: m.Int(), Speed: m.Int(), Stages: m.Int(),
				Types: dex.Types{dex.Type(m.Int()), dex.Type(m.Int())}, Status: dex.Status(m.Int()),
			}
		}
		s.Sides[i] = side
	}
	return s
}
