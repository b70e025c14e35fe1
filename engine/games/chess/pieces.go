package chess

import (
	"strings"

	"github.com/samuel/samuel/engine/game"
)

// Squares lists in order where a side has the kind of piece with a capital letter, such as 'N'.
func (b Board) Squares(side game.Side, letter rune) []int {
	// Turning the ranks over puts the bits in the order of the board's squares.
	found := (b.position.kinds[strings.IndexRune(letters, letter)] & b.position.sides[side]).flip()
	squares := make([]int, 0, found.count())
	for ; found != 0; found &= found - 1 {
		squares = append(squares, found.first()+1)
	}
	return squares
}
