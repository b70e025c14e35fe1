// Package bitboard is the sets of squares that the rules of Connect Four and its solver share.
package bitboard

import "math/bits"

// The size of the board.
const (
	Columns = 7
	Rows    = 6
)

// Squares is a set of squares, a bitboard. Each column has a byte, the left one
// lowest, and each row a bit of it, the bottom one lowest. The two spare bits of
// each byte keep a line from running on into the next column, so one shift moves
// every square a step in the same direction.
type Squares uint64

const (
	// Bottom is the lowest row.
	Bottom Squares = 0x01_01_01_01_01_01_01
	// Everywhere is the whole board.
	Everywhere = Bottom * (1<<Rows - 1)
	// OddRows are the first, third and fifth from the bottom.
	OddRows = Bottom * 0b010101
	// EvenRows are the others.
	EvenRows = OddRows << up
)

// The shifts that take a square to its neighbours.
const (
	up        = 1
	right     = 8
	rightDown = right - up
	rightUp   = right + up
)

// Column returns the squares of a column, counted from 1.
func Column(column int) Squares { return (1<<Rows - 1) << (right * (column - 1)) }

// Only returns the set of one square, numbered row by row from the top left.
func Only(square int) Squares {
	return 1 << (right*((square-1)%Columns) + Rows - 1 - (square-1)/Columns)
}

// Number is the inverse of [Only], for the lowest square in the leftmost column of s.
func (s Squares) Number() int {
	bit := bits.TrailingZeros64(uint64(s))
	return (Rows-1-bit%right)*Columns + bit/right + 1
}

// Count returns the number of squares in s.
func (s Squares) Count() int { return bits.OnesCount64(uint64(s)) }

// Mirror swaps left and right.
func (s Squares) Mirror() Squares { return Squares(bits.ReverseBytes64(uint64(s)) >> right) }

// Landings returns where the next disc would land in each column, if s are the squares taken.
func (s Squares) Landings() Squares { return (s + Bottom) & Everywhere }

// Floating returns the squares of s that have no other under them, and are not on the bottom row.
func (s Squares) Floating() Squares { return s &^ (s<<up | Bottom) }

// Tops returns the squares of s that have no other on top of them.
func (s Squares) Tops() Squares { return s &^ (s >> up) }

// Raised returns the squares right on top of those of s.
func (s Squares) Raised() Squares { return s << up & Everywhere }

// HasFour reports whether four squares of s are in a line.
func (s Squares) HasFour() bool {
	return s.fours(up)|s.fours(right)|s.fours(rightDown)|s.fours(rightUp) != 0
}

// Lines returns the squares of s that are in a line of four.
func (s Squares) Lines() (lines Squares) {
	for _, step := range [...]uint{up, right, rightDown, rightUp} {
		first := s.fours(step)
		lines |= first | first<<step | first<<(2*step) | first<<(3*step)
	}
	return lines
}

// fours returns the first square of each line of four in one direction.
func (s Squares) fours(step uint) Squares {
	pairs := s & (s >> step)
	return pairs & (pairs >> (2 * step))
}

// Begun counts the lines of four that have two or more squares of s and none of blocked.
func (s Squares) Begun(blocked Squares) (lines int) {
	for _, step := range [...]uint{up, right, rightDown, rightUp} {
		a, b, c, d := s, s>>step, s>>(2*step), s>>(3*step)
		twoOrMore := a&b | c&d | (a|b)&(c|d)
		lines += (twoOrMore & (Everywhere &^ blocked).fours(step)).Count()
	}
	return lines
}

// Threats returns the squares, taken or not, on which one more disc would give s a line of four.
func (s Squares) Threats() Squares {
	stacked := s << up & (s << (2 * up)) & (s << (3 * up))
	return (stacked | s.gaps(right) | s.gaps(rightDown) | s.gaps(rightUp)) & Everywhere
}

// gaps returns the squares that lack only themselves to make four in one direction.
func (s Squares) gaps(step uint) Squares {
	before, after := s<<step, s>>step
	return before&(s<<(2*step))&(s<<(3*step)|after) | after&(s>>(2*step))&(s>>(3*step)|before)
}
