package worker

import (
	"context"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
)

// Game returns the game that the script declares. The script must then be used for nothing else.
// A fault of the rules in play goes to failed.
func (s *Script) Game(failed func(error)) (game.Game, error) {
	declared, err := askScript[wire.Declared](s, wire.Rules{}, nil)
	if err != nil {
		return nil, err
	}
	referee := func(q own.Question) (own.Ruling, error) { return askScript[own.Ruling](s, wire.Rule(q), nil) }
	return own.New(declared.Name, declared.Start, declared.Form, referee, failed).ReadBy(func() own.Reading { return declared.Reading }), nil
}

// ReadRules reads the rules that a compiled program gives to lab.NewGame on a line of a
// file. Without the file or a worker it gives the zero Reading, which vouches for nothing.
func ReadRules(h host.Host, path string, line int) own.Reading {
	const maxProgram = 16 << 20
	source, err := h.Files.Read(path, maxProgram)
	if err != nil {
		return own.Reading{}
	}
	w, err := connect(context.Background(), h.Start)
	if err != nil {
		return own.Reading{}
	}
	defer w.stop()
	reading, _ := ask[own.Reading](w, wire.ReadRules{Source: string(source), Line: line}, unexpected)
	return reading
}
