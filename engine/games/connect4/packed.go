package connect4

import (
	"math/bits"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/connect4/internal/bitboard"
)

// Sets returns the discs of X, those of O, and the squares on which a disc would land, with a bit for each square.
// A learner of patterns compares them to see at once where two boards differ.
func (b Board) Sets() (first, second, playable uint64) {
	return uint64(b.discs[game.First]), uint64(b.discs[game.Second]), uint64(b.taken().Landings())
}

// Bit says which bit of [Board.Sets] stands for a square.
func (Board) Bit(square int) int { return bits.TrailingZeros64(uint64(bitboard.Only(square))) }
