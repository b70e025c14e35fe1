// Package players finds a built-in player by the name that commands know it by.
package players

import (
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/engine/search"
)

// Names lists the built-in players of g.
func Names(g game.Game) []string {
	if g == (tictactoe.Game{}) {
		return []string{"random", "rules", "minimax"}
	}
	if g.Players() == 1 {
		return []string{"random"}
	}
	return []string{"random", "minimax"}
}

// Open returns a new player of g, for the use of one goroutine.
func Open(g game.Game, name string) (game.Player, error) {
	switch strings.ToLower(name) {
	case "random":
		return game.Random(), nil
	case "minimax":
		if g.Players() == 2 {
			return &search.Minimax{}, nil
		}
	case "rules":
		if g == (tictactoe.Game{}) {
			return game.Policy(tictactoe.FiveSteps), nil
		}
	}
	return nil, &game.NameError{Kind: "player", Name: name, Known: Names(g)}
}
