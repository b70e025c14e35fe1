// Package games finds a game by the name that commands, files and the worker
// process know it by. The rules themselves live in the packages below it.
package games

import (
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/checkers"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/engine/games/connect4"
	"github.com/samuel/samuel/engine/games/maze"
	"github.com/samuel/samuel/engine/games/mnk"
	"github.com/samuel/samuel/engine/games/tictactoe"
)

// Names lists the games that [Open] knows, as a person would type them.
func Names() []string {
	return []string{"tictactoe", "mnk:4,4,3", "connect4", "checkers", "chess", "maze", "cliff"}
}

// Open returns the game whose [game.Game.Name] is name.
func Open(name string) (game.Game, error) {
	kind, details, detailed := strings.Cut(name, ":")
	switch kind = strings.ToLower(kind); {
	case kind == "maze" && detailed:
		return maze.Named(details)
	case kind == "mnk":
		return mnk.Named(details)
	case detailed:
	case kind == "tictactoe":
		return tictactoe.Game{}, nil
	case kind == "connect4":
		return connect4.Game{}, nil
	case kind == "checkers":
		return checkers.Game{}, nil
	case kind == "chess":
		return chess.Game{}, nil
	case kind == "maze":
		return maze.Example()
	case kind == "cliff":
		return maze.CliffWalk()
	}
	return nil, &game.NameError{Kind: "game", Name: name, Known: Names()}
}
