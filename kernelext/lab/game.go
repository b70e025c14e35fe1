package lab

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/mnk"
	"github.com/samuel/samuel/engine/games/tictactoe"
)

// A Game is a set of rules, such as [TicTacToe].
type Game struct {
	// rules waits for the first use, so that a mistake in one declaration does not stop every cell.
	rules func() (game.Game, error)
}

// TicTacToe is played on squares 1 to 9, numbered row by row. X starts.
var TicTacToe = Game{openTicTacToe}

func openTicTacToe() (game.Game, error) { return tictactoe.Game{}, nil }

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

// MNK is tic-tac-toe on a board of up to 8 by 8, won by so many in a row: MNK(4, 4, 3) needs three on a board of
// 4 by 4.
func MNK(columns, rows, inARow int) Game {
	return Game{func() (game.Game, error) { return mnk.New(columns, rows, inARow) }}
}
