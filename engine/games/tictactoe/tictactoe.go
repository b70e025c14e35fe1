// Package tictactoe holds the rules of tic-tac-toe and its five-step player.
// X moves first, and the squares are numbered row by row:
//
//	1 2 3
//	4 5 6
//	7 8 9
package tictactoe

import (
	"math/bits"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/internal/marks"
)

// Game is tic-tac-toe. Its positions are [game.Placement] and [game.Symmetric].
type Game struct{}

// Name returns "tictactoe".
func (Game) Name() string { return "tictactoe" }

// Players returns 2.
func (Game) Players() int { return 2 }

// Start returns the empty board.
func (Game) Start() game.State { return board{} }

// squares is a set of squares: square n is bit n-1.
type squares uint16

const everySquare squares = 1<<9 - 1

// lines are the eight ways to win. In octal, each digit is a row.
var lines = [8]squares{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124}

func only(square int) squares { return 1 << (square - 1) }

func (s squares) count() int { return bits.OnesCount16(uint16(s)) }

// line returns a winning line within s, or the empty set.
func (s squares) line() squares {
	for _, line := range lines {
		if s&line == line {
			return line
		}
	}
	return 0
}

// A board holds the squares of X and the squares of O.
type board [2]squares

func (board) Game() game.Game { return Game{} }

func (b board) taken() squares { return b[game.First] | b[game.Second] }

func (b board) Turn() game.Side { return game.Side(b.taken().count() % 2) }

func (b board) Moves() []game.Move {
	if b.Outcome() != game.Ongoing {
		return nil
	}
	return marks.List[game.Move](uint64(everySquare &^ b.taken()))
}

func (b board) Play(m game.Move) game.State {
	b[b.Turn()] |= only(int(m))
	return b
}

func (b board) Outcome() game.Outcome {
	lastMover := b.Turn().Other()
	switch {
	case b[lastMover].line() != 0:
		return game.WinFor(lastMover)
	case b.taken() == everySquare:
		return game.Drawn
	}
	return game.Ongoing
}

func (board) Size() (columns, rows int) { return 3, 3 }

func (b board) At(square int) game.Piece { return marks.At(b, only(square)) }

func (board) Target(m game.Move) int { return int(m) }

func (b board) FoeWins(m game.Move) bool {
	return (b[b.Turn().Other()] | only(int(m))).line() != 0
}

func (b board) Line() []int { return marks.List[int](uint64(b[b.Turn().Other()].line())) }
