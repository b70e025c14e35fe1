// Package games finds a game by the name that commands, files and the worker
// process know it by. The rules themselves live in the packages below it.
package games

import (
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/tictactoe"
)

// Names lists the games that [Open] knows, as a person would type them.
func Names() []string { return []string{"tictactoe"} }

// Open returns the game whose [game.Game.Name] is name.
func Open(name string) (game.Game, error) {
	if strings.EqualFold(name, "tictactoe") {
		return tictactoe.Game{}, nil
	}
	return nil, &game.NameError{Kind: "game", Name: name, Known: Names()}
}
