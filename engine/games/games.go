// Package games finds a game by the name that commands, files and the worker
// process know it by. The rules themselves live in the packages below it, and
// one line here makes a new game known to every command.
package games

import (
	"math"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/checkers"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/engine/games/connect4"
	"github.com/samuel/samuel/engine/games/maze"
	"github.com/samuel/samuel/engine/games/mnk"
	"github.com/samuel/samuel/engine/games/tictactoe"
)

// A listing is a name as a person would type it, and the way to its game.
type listing struct {
	name string
	open func() (game.Game, error)
}

// listings is a function, since every notebook cell would pay for a table that was filled at start-up.
func listings() []listing {
	return []listing{
		plain(tictactoe.Game{}),
		{"mnk:4,4,3", func() (game.Game, error) { return mnk.New(4, 4, 3) }},
		plain(connect4.Game{}),
		plain(checkers.Game{}),
		plain(chess.Game{}),
		{"maze", func() (game.Game, error) { return maze.New("S..#.../.#.#.#./.#$..#./...P..G", 0) }},
		{"cliff", maze.CliffWalk},
	}
}

func plain(g game.Game) listing {
	return listing{g.Name(), func() (game.Game, error) { return g, nil }}
}

// Names lists the games that [Open] knows, as a person would type them.
func Names() []string {
	var names []string
	for _, l := range listings() {
		names = append(names, l.name)
	}
	return names
}

// Open returns the game that has a name of [Names], or whose [game.Game.Name] is name, in
// either case. It returns a [*game.NameError] if there is none, and refuses sizes and maps
// as [mnk.New] and [maze.New] do.
func Open(name string) (game.Game, error) {
	for _, l := range listings() {
		if strings.EqualFold(l.name, name) {
			return l.open()
		}
	}
	switch family, details, _ := strings.Cut(name, ":"); strings.ToLower(family) {
	case "mnk":
		return openMNK(details)
	case "maze":
		return openMaze(details)
	}
	return nil, &game.NameError{Kind: "game", Name: name, Known: Names()}
}

// openMNK reads the columns, the rows and the length of a line, as in "4,4,3".
func openMNK(sizes string) (game.Game, error) {
	var n []int
	for word := range strings.SplitSeq(sizes, ",") {
		if size, err := strconv.Atoi(strings.TrimSpace(word)); err == nil {
			n = append(n, size)
		}
	}
	if len(n) != 3 || strings.Count(sizes, ",") != 2 {
		return nil, &game.NameError{Kind: "mnk", Name: sizes, Known: []string{"mnk:4,4,3"}}
	}
	return mnk.New(n[0], n[1], n[2])
}

// openMaze reads a map and perhaps the chance of slipping, as in "S.$/C.G,0.2".
func openMaze(details string) (game.Game, error) {
	text, chance, slippery := strings.Cut(details, ",")
	slip, err := strconv.ParseFloat(chance, 64)
	if err != nil && slippery {
		slip = math.NaN() // which is in no range
	}
	return maze.New(text, slip)
}
