package solver

import (
	"math/bits"

	"github.com/samuel/samuel/engine/games/connect4"
	"github.com/samuel/samuel/engine/games/connect4/internal/bitboard"
)

type squares = bitboard.Squares

const size = bitboard.Columns * bitboard.Rows

// A position is a board as the side to move sees it.
type position struct {
	mine, taken squares
	// dangers are the free squares on which the opponent would make four.
	dangers squares
}

func positionOf(b connect4.Board) position {
	var discs [2]squares
	for square := 1; square <= size; square++ {
		if piece := b.At(square); piece.Symbol != 0 {
			discs[piece.Side] |= bitboard.Only(square)
		}
	}
	mine, theirs := discs[b.Turn()], discs[b.Turn().Other()]
	return position{mine, mine | theirs, theirs.Threats() &^ (mine | theirs)}
}

func (p position) theirs() squares { return p.taken ^ p.mine }

// winNow is the score of a side that makes four with its next disc, when so many have been played.
func winNow(played int) int { return (size + 1 - played) / 2 }

// safeMoves returns the landing squares that do not let the opponent win at once.
func (p position) safeMoves() squares {
	moves := p.taken.Landings()
	if blocks := moves & p.dangers; blocks&(blocks-1) != 0 {
		return 0
	} else if blocks != 0 {
		moves = blocks
	}
	return moves &^ (p.dangers >> 1)
}

// play drops a disc on a landing square.
func (p position) play(move squares) position {
	return position{p.theirs(), p.taken | move, (p.mine | move).Threats() &^ (p.taken | move)}
}

// hash numbers a position in 56 bits, which it shares only with its mirror image:
// the sum tells each column's height and discs, and an odd factor scatters without collisions.
func hash(mine, taken squares) uint64 {
	key := mine + taken
	return uint64(min(key, key.Mirror())) * 0x9e3779b97f4a7d & (1<<hashBits - 1)
}

// columnOf returns the leftmost column of s, counted from 1.
func columnOf(s squares) int { return bits.TrailingZeros64(uint64(s))/8 + 1 }

// above returns the squares that are higher up their column than one of s.
func above(s squares) squares {
	s |= bitboard.Bottom << 7 // a spare bit keeps each column's borrow from the next
	return bitboard.Everywhere &^ (s ^ (s - bitboard.Bottom))
}
