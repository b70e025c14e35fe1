package chess

import (
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/game"
)

// worths are the beginner's values of the kinds.
var worths = [...]int{pawn: 10, knight: 30, bishop: 30, rook: 50, queen: 90, king: 900}

// Material adds up a side's pieces: king 900, queen 90, rook 50, bishop and knight 30, pawn 10.
func (b Board) Material(side game.Side) (sum int) {
	for k, worth := range worths {
		sum += worth * (b.position.kinds[k] & b.position.sides[side]).count()
	}
	return sum
}

// Mobility counts the moves that a side would have if it were its turn. Taking the king is not one.
func (b Board) Mobility(side game.Side) int {
	p := b.position
	if side == p.turn {
		return p.count()
	}
	p.turn, p.passed = side, 0
	return len(slices.DeleteFunc(p.Moves(), func(m Move) bool { return only(m.to())&p.kinds[king] != 0 }))
}

// Judge is the material of the side to move, less the opponent's.
func (b Board) Judge() float64 { return float64(b.Material(b.Turn()) - b.Material(b.Turn().Other())) }

// Squares lists in order where a side has the kind of piece with a capital letter, such as 'N'.
// Any other letter has no squares.
func (b Board) Squares(side game.Side, letter rune) []int {
	k := strings.IndexRune(letters, letter)
	if k < 0 {
		return nil
	}
	// Turning the ranks over puts the bits in the order of the board's squares.
	found := (b.position.kinds[k] & b.position.sides[side]).flip()
	squares := make([]int, 0, found.count())
	for ; found != 0; found &= found - 1 {
		squares = append(squares, found.first()+1)
	}
	return squares
}
