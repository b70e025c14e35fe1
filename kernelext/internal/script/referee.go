package script

import (
	"errors"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
)

// A Referee runs Pokémon battles and judges teams, as Showdown does.
type Referee interface {
	match.Referee
	// Validate refuses an illegal team by the name of its source, and returns a legal one as it would be fielded.
	Validate(source string, t dex.Team) (dex.Team, error)
}

// OpenReferee starts a referee that lasts as long as the worker. If that has to be installed first, it calls installing.
type OpenReferee func(installing func()) (Referee, error)

// A stadium is the referee that a worker runs for a cell, with the battles under way by their numbers.
type stadium struct {
	open    OpenReferee
	referee Referee
	battles map[int]match.Battle
	begun   int
}

func (s *stadium) begin(installing func()) (err error) {
	if s.open == nil {
		return errors.ErrUnsupported
	}
	s.battles = map[int]match.Battle{}
	s.referee, err = s.open(installing)
	return err
}

func (s *stadium) validate(m wire.Validate) (wire.Team, error) {
	t, err := team.Parse(m.Text)
	if err == nil {
		t, err = s.referee.Validate(m.Name, t)
	}
	return wire.Team{Name: m.Name, Text: team.Export(t)}, err
}

func (s *stadium) start(m wire.StartBattle) (_ wire.Started, err error) {
	setup := match.Setup{Seed: m.Seed}
	for i, t := range m.Teams {
		setup.Names[i] = t.Name
		if setup.Teams[i], err = team.Parse(t.Text); err != nil {
			return wire.Started{}, err
		}
	}
	b, lines, err := s.referee.Start(setup)
	if err != nil {
		return wire.Started{}, err
	}
	s.begun++
	s.battles[s.begun] = b
	return wire.Started{Battle: s.begun, Lines: lines}, nil
}

func (s *stadium) play(m wire.PlayChoice) (match.Channels, error) {
	return s.battles[m.Battle].Choose(m.Choice)
}

func (s *stadium) close(number int) {
	s.battles[number].Close()
	delete(s.battles, number)
}
