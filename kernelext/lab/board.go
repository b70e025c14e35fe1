package lab

import (
	"slices"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/host/bridge"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Board is how a game stands. It never changes: Play gives a new one. Boards can be
// compared with ==, and be the keys of a map.
type Board bridge.Board

func boardOf(s game.State) Board { return Board(bridge.BoardOf(s)) }

func (b Board) position() game.State {
	s := bridge.Board(b).State()
	if s == nil {
		refuse("lab.no-board")
	}
	return s
}

// as returns a board's position as a T, for a method that only some games have. In the others it refuses.
func as[T any](b Board, key message.Key, method string) T {
	position, ok := b.position().(T)
	if !ok {
		refuse(key, method)
	}
	return position
}

func (b Board) legal(move int) bool { return slices.Contains(b.position().Moves(), game.Move(move)) }

// Moves lists the legal moves. There are none when the game is over.
func (b Board) Moves() []int { return numbers(b.position().Moves()) }

func numbers(moves []game.Move) []int {
	list := make([]int, len(moves))
	for i, m := range moves {
		list[i] = int(m)
	}
	return list
}

// Free reports whether move can be played now.
func (b Board) Free(move int) bool { return b.legal(move) }

// Wins reports whether playing move wins the game at once.
func (b Board) Wins(move int) bool { return b.legal(move) && game.Wins(b.position(), game.Move(move)) }

// FoeWins reports whether the opponent would win at once by playing move.
func (b Board) FoeWins(move int) bool {
	placement := as[game.Placement](b, "lab.not-here", "FoeWins")
	return b.legal(move) && placement.FoeWins(game.Move(move))
}

// Play returns the board after move. In a game with dice it rolls them, and with extra turns the same side may be next.
func (b Board) Play(move int) Board {
	must(game.Check(b.position(), game.Move(move)))
	if game.Rolls(b.position(), game.Move(move)) {
		next, _ := game.Advance(b.position(), game.Move(move), dice())
		return boardOf(next)
	}
	return boardOf(b.position().Play(game.Move(move)))
}

// Random picks any legal move.
func (b Board) Random() int {
	b.mustGoOn()
	return b.Pick(b.Moves()...)
}

func (b Board) mustGoOn() {
	if b.Over() {
		must(&game.MoveError{State: b.position()})
	}
}

// Pick picks one of the given moves at random.
func (Board) Pick(moves ...int) int {
	switch len(moves) {
	case 0:
		refuse("lab.pick")
	case 1:
		return moves[0]
	}
	return moves[dice().IntN(len(moves))]
}

// Over reports whether the game has ended.
func (b Board) Over() bool { return game.Over(b.position()) }

// Drawn reports whether the game has ended in a draw.
func (b Board) Drawn() bool { return b.position().Outcome() == game.Drawn }

// Lost reports whether the game has ended, and the side whose turn it would be has lost.
func (b Board) Lost() bool { return b.position().Outcome().For(b.position().Turn()) < 0 }

func sideName(side game.Side) string { return "XO"[side : side+1] }

// Turn returns "X" if it is the turn of the side that started, and "O" if it is the other's.
func (b Board) Turn() string { return sideName(b.position().Turn()) }

// Winner returns "X" or "O", or "" if nobody has won.
func (b Board) Winner() string {
	switch b.position().Outcome() {
	case game.FirstWins:
		return sideName(game.First)
	case game.SecondWins:
		return sideName(game.Second)
	}
	return ""
}

func (b Board) grid() game.Grid {
	grid, ok := b.position().(game.Grid)
	if !ok {
		refuse("lab.no-squares")
	}
	return grid
}

func (b Board) piece(square int) game.Piece {
	if columns, rows := b.grid().Size(); square < 1 || square > columns*rows {
		refuse("lab.square", square, columns*rows)
	}
	return b.grid().At(square)
}

// Columns returns the width of the board.
func (b Board) Columns() int {
	columns, _ := b.grid().Size()
	return columns
}

// Rows returns the height of the board.
func (b Board) Rows() int {
	_, rows := b.grid().Size()
	return rows
}

// At returns what is on a square, such as "X" or "O", or "." if it is empty.
func (b Board) At(square int) string {
	symbol := b.piece(square).Symbol
	if symbol == 0 {
		return "."
	}
	if faced, ok := b.position().(game.Faced); ok {
		return faced.Face(square).Text
	}
	return string(symbol)
}

// holds reports whether a square has a piece of a side's.
func (b Board) holds(square int, side game.Side) bool {
	p := b.piece(square)
	faced, ok := b.position().(game.Faced)
	return p.Symbol != 0 && p.Side == side && (!ok || faced.Face(square).Owned)
}

// Mine reports whether a square holds a piece of the side to move.
func (b Board) Mine(square int) bool { return b.holds(square, b.position().Turn()) }

// Theirs reports whether a square holds a piece of the opponent.
func (b Board) Theirs(square int) bool { return b.holds(square, b.position().Turn().Other()) }

// String writes the board on one line, as [Game.Board] reads it.
func (b Board) String() string {
	if b == (Board{}) {
		return ""
	}
	return b.position().String()
}

// Name returns a legal move as players write it, such as "11-15".
func (b Board) Name(move int) string {
	must(game.Check(b.position(), game.Move(move)))
	return game.MoveName(b.position(), game.Move(move))
}

func (b Board) path(move int, method string) []int {
	moving := as[game.Moving](b, "lab.not-here", method)
	must(game.Check(b.position(), game.Move(move)))
	return moving.Path(game.Move(move))
}

// From returns the square that a legal move takes its piece from.
func (b Board) From(move int) int { return b.path(move, "From")[0] }

// To returns the square on which a legal move leaves its piece.
func (b Board) To(move int) int {
	path := b.path(move, "To")
	return path[len(path)-1]
}
