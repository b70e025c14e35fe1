package lab

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/tictactoe"
)

// A Game is a set of rules.
type Game struct {
	rules game.Game
	// flaw is what is wrong with the game's declaration. It waits for the first use.
	flaw error
}

// TicTacToe is played on squares 1 to 9, numbered row by row. X starts.
var TicTacToe = Game{rules: tictactoe.Game{}}

func (g Game) open() game.Game {
	if must(g.flaw); g.rules == nil {
		refuse("lab.no-game")
	}
	return g.rules
}

// Start returns the board on which every game begins.
func (g Game) Start() Board { return boardOf(g.open().Start()) }

// Board reads a position, such as "X...O....".
func (g Game) Board(text string) Board {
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
