package lab

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/mnk"
	"github.com/samuel/samuel/engine/games/tictactoe"
)

// TicTacToe is played on squares 1 to 9, numbered row by row. X starts.
var TicTacToe = Game{func() (game.Game, error) { return tictactoe.Game{}, nil }}

// MNK is tic-tac-toe on a board of up to 8 by 8, won by so many in a row: MNK(4, 4, 3) needs three on a board of
// 4 by 4.
func MNK(columns, rows, inARow int) Game {
	return Game{func() (game.Game, error) { return mnk.New(columns, rows, inARow) }}
}
