package chess

import (
	"math/bits"
	"strings"

	"github.com/samuel/samuel/engine/game"
)

// Squares lists in order where a side has the kind of piece with a capital letter, such as 'N'.
func (b Board) Squares(side game.Side, letter rune) []int {
	// Turning the ranks over puts the bits in the order of the board's squares.
	found := set(bits.ReverseBytes64(uint64(b.position.kinds[strings.IndexRune(letters, letter)] & b.position.sides[side])))
	squares := make([]int, 0, found.count())
	for ; found != 0; found &= found - 1 {
		squares = append(squares, found.first()+1)
	}
	return squares
}
