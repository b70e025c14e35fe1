package lab

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
)

// A Game is a set of rules, such as [TicTacToe].
type Game struct {
	// rules waits for the first use, so that a mistake in one declaration does not stop every cell.
	rules func() (game.Game, error)
}

// GameNamed returns a built-in game by the name that the commands know it by, such as "connect4".
func GameNamed(name string) Game {
	return Game{func() (game.Game, error) { return games.Open(name) }}
}

func (g Game) open() game.Game {
	if g.rules == nil {
		refuse("lab.no-game")
	}
	rules, err := g.rules()
	must(err)
	return rules
}

// Start returns the board on which every game begins.
func (g Game) Start() Board { return boardOf(g.open().Start()) }

// Board reads a board, such as "X...O....". An empty text is the start.
func (g Game) Board(text string) Board {
	if text == "" {
		return g.Start()
	}
	state, err := g.open().Parse(text)
	must(err)
	return boardOf(state)
}

// Positions lists every board on which someone may have to move, from the start on.
func (g Game) Positions() []Board {
	const limit = 100_000
	states, err := game.Positions(g.open(), limit)
	must(err)
	var boards []Board
	for _, s := range states {
		if !game.Over(s) {
			boards = append(boards, boardOf(s))
		}
	}
	return boards
}

// String returns the game's name.
func (g Game) String() string { return g.open().Name() }
