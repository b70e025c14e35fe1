// Package connect4 holds the rules of Connect Four. X moves first, and a move is
// a column from 1 to 7: the disc falls to the lowest free square. The exact
// solver is in the package below this one.
package connect4

import (
	"slices"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/connect4/internal/bitboard"
	"github.com/samuel/samuel/engine/internal/marks"
)

// Game is Connect Four.
type Game struct{}

// Name returns "connect4".
func (Game) Name() string { return "connect4" }

// Players returns 2.
func (Game) Players() int { return 2 }

// Unprovable is true: whoever starts can force a win.
func (Game) Unprovable() bool { return true }

// Start returns the empty board.
func (Game) Start() game.State { return Board{} }

// A Board is a position: a [game.State] that is also a [game.Placement],
// [game.Symmetric] and [game.Judged]. The zero Board is empty.
type Board struct {
	discs [2]bitboard.Squares
}

func (b Board) taken() bitboard.Squares { return b.discs[game.First] | b.discs[game.Second] }

func (b Board) landing(m game.Move) bitboard.Squares {
	return b.taken().Landings() & bitboard.Column(int(m))
}

// Game returns Connect Four.
func (Board) Game() game.Game { return Game{} }

// Turn returns the side to move.
func (b Board) Turn() game.Side { return game.Side(b.taken().Count() % 2) }

// Moves lists the columns with room, from left to right.
func (b Board) Moves() []game.Move {
	if b.Outcome() != game.Ongoing {
		return nil
	}
	moves := make([]game.Move, 0, bitboard.Columns)
	for m := game.Move(1); m <= bitboard.Columns; m++ {
		if b.landing(m) != 0 {
			moves = append(moves, m)
		}
	}
	return moves
}

// Play drops a disc in a column.
func (b Board) Play(m game.Move) game.State { return b.drop(m) }

func (b Board) drop(m game.Move) Board {
	b.discs[b.Turn()] |= b.landing(m)
	return b
}

// Outcome says how the game stands.
func (b Board) Outcome() game.Outcome {
	lastMover := b.Turn().Other()
	switch {
	case b.discs[lastMover].HasFour():
		return game.WinFor(lastMover)
	case b.taken() == bitboard.Everywhere:
		return game.Drawn
	}
	return game.Ongoing
}

// Canonical returns the same board for b and for its mirror image.
func (b Board) Canonical() game.State {
	mirror := Board{[2]bitboard.Squares{b.discs[game.First].Mirror(), b.discs[game.Second].Mirror()}}
	if slices.Compare(mirror.discs[:], b.discs[:]) < 0 {
		return mirror
	}
	return b
}

// Size returns 7 and 6.
func (Board) Size() (columns, rows int) { return bitboard.Columns, bitboard.Rows }

// At returns what is on a square. Square 1 is at the top left.
func (b Board) At(square int) game.Piece { return marks.At(b.discs, bitboard.Only(square)) }

// Target returns the square on which a disc dropped in column m lands.
func (b Board) Target(m game.Move) int { return b.landing(m).Number() }

// FoeWins reports whether the opponent would win by playing column m now.
func (b Board) FoeWins(m game.Move) bool {
	return (b.discs[b.Turn().Other()] | b.landing(m)).HasFour()
}

// Line lists the squares of every line of four, in order.
func (b Board) Line() []int {
	var squares []int
	for lines := b.discs[b.Turn().Other()].Lines(); lines != 0; lines &= lines - 1 {
		squares = append(squares, lines.Number())
	}
	slices.Sort(squares)
	return squares
}
