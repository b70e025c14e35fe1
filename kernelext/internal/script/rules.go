package script

import (
	"reflect"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/kernelext/internal/host/bridge"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/lab"
)

// open returns the game that a request names. The rules of someone's own game stay with the parent, which is asked.
func (s *server) open(name string) (g game.Game, err error) {
	if s.playing != nil && s.playing.Name() == name {
		return s.playing, nil
	}
	if given, ok := strings.CutPrefix(name, own.Prefix); ok {
		g = own.New(given, nil, request[wire.Declared](s, wire.Rules{}).Form, func(q own.Question) (own.Ruling, error) {
			return request[own.Ruling](s, wire.Rule(q)), nil
		}, nil)
	} else if g, err = games.Open(name); err != nil {
		return nil, err
	}
	s.playing = g
	return g, nil
}

// A declaration is the game that a script declares, as a lab.Game or as lab.Rules, and the name of its variable.
type declaration struct {
	game     lab.Game
	variable string
}

func (s *server) declaration() declaration {
	var declared lab.Game
	var variable string
	for _, name := range s.code.Package.Scope().Names() {
		if v := s.code.Variables[name]; v != nil && v.Type == reflect.TypeFor[lab.Game]() {
			declared, variable = v.Value.Interface().(lab.Game), name
		} else if v != nil && v.Type == reflect.TypeFor[lab.Rules]() && variable == "" {
			declared, variable = lab.NewGame(v.Value.Interface().(lab.Rules)), name
		}
	}
	return declaration{declared, variable}
}

// referee runs f on the game that the script declares.
func (s *server) referee(f func(g *own.Game, variable string)) error {
	if s.declared.variable == "" {
		s.declared = s.declaration()
	}
	declared, variable := s.declared.game, s.declared.variable
	if variable == "" {
		return s.code.Refuse(0, message.Refusal("script.role.rules", s.code.Name()))
	}
	var err error
	cause := bridge.Call(s.code.dice, func() {
		err = s.within(forReward, nil, func() {
			g, ok := bridge.Board(declared.Start()).State().Game().(*own.Game)
			if !ok {
				panic(bridge.Mistake{Err: message.Refusal("script.role.rules", s.code.Name())})
			}
			f(g, variable)
		})
	})
	if mistake, ok := cause.(bridge.Mistake); ok {
		return s.code.Refuse(0, mistake.Err)
	}
	return err
}

func (s *server) rules() (answer wire.Declared, err error) {
	err = s.referee(func(g *own.Game, variable string) {
		answer = wire.Declared{Reading: s.code.RulesIn(variable), Name: strings.TrimPrefix(g.Name(), own.Prefix), Start: g.Start().(own.Position).Numbers(), Form: g.Form()}
	})
	return answer, err
}

func (s *server) rule(m wire.Rule) (answer own.Ruling, err error) {
	err = s.referee(func(g *own.Game, _ string) { answer = g.Answer(own.Question(m)) })
	return answer, err
}
