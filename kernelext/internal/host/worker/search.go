package worker

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/search"
	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
)

// defaultDepth is how far a script that has only an Evaluate looks when it is used as a player.
// In a vast game it is less, or a class's league would take hours.
func defaultDepth(g game.Game) int {
	if _, vast := g.(game.Vast); vast {
		return 2
	}
	return 4
}

// A searcher searches inside the worker, where asking the script's Evaluate costs no round trip.
type searcher struct {
	script *Script
	limits func(game.Game) search.Player
}

// Searcher returns a player that searches within the given limits, by the script's Evaluate.
func (s *Script) Searcher(limits search.Player) game.Player {
	return searcher{s, func(game.Game) search.Player { return limits }}
}

func (p searcher) Choices(state game.State) ([]game.Move, error) {
	limits := p.limits(state.Game())
	request := wire.Search{From: p.script.about(state), Depth: limits.Depth, Nodes: limits.Nodes, Time: limits.Time}
	best, err := call[wire.Chosen](p.script, "Evaluate", request, nil)
	return best.Moves, err
}

func (p searcher) Move(state game.State, dice game.Dice) (game.Move, error) {
	moves, err := p.Choices(state)
	if err != nil {
		return 0, err
	}
	return game.Pick(moves, dice), nil
}

func (p searcher) Traits() (random, memory bool) {
	t := p.script.functions["Evaluate"]
	return t.Random, t.Memory
}

// Player returns the script's Move, or if it has only an Evaluate, a search by that.
func (s *Script) Player() (game.Player, error) {
	if !s.Has("Move") && s.Has("Evaluate") {
		return searcher{s, func(g game.Game) search.Player {
			return search.Player{Depth: defaultDepth(g), Nodes: search.DefaultNodes}
		}}, nil
	}
	return s, s.Require("Move")
}
