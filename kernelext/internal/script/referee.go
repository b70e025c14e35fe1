package script

import (
	"context"

	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A stadium is the Showdown that a worker runs for a cell, with the battles under way by their numbers.
type stadium struct {
	referee *showdown.Referee
	battles map[int]match.Battle
	begun   int
}

func (s *server) openReferee() error {
	ctx := context.Background() // Showdown ends when this process does
	found, err := showdown.Installer{Announce: func(message.Key, ...any) { s.send(wire.New(wire.Print)) }}.Need(ctx)
	if err != nil {
		return err
	}
	s.stadium.battles = map[int]match.Battle{}
	s.stadium.referee, err = found.Referee(ctx)
	return err
}

func (s *stadium) validate(m *wire.Message) (*wire.Message, error) {
	named, err := worker.ReadTeam(m)
	if err == nil {
		named.Team, err = s.referee.Validate(named.Name, named.Team)
	}
	return worker.PutTeam(wire.New(wire.Done), named), err
}

func (s *stadium) start(m *wire.Message) (*wire.Message, error) {
	setup, err := worker.ReadSetup(m)
	if err != nil {
		return nil, err
	}
	b, lines, err := s.referee.Start(setup)
	if err != nil {
		return nil, err
	}
	s.begun++
	s.battles[s.begun] = b
	return worker.PutChannels(wire.New(wire.Done).PutInt(s.begun), lines), nil
}

func (s *stadium) play(m *wire.Message) (*wire.Message, error) {
	b := s.battles[m.Int()]
	lines, err := b.Choose(worker.ReadChoice(m))
	return worker.PutChannels(wire.New(wire.Done), lines), err
}

func (s *stadium) close(number int) {
	s.battles[number].Close()
	delete(s.battles, number)
}
