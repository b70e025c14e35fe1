package checkers

import "math/bits"

// A set has a bit for each square, laid out as in Samuel's program: a spare bit
// after every two rows makes each diagonal step a shift by 4 or 5.
type set uint64

// The rows, from Black's side.
const (
	row1 set = 0xf << (iota*4 + iota/2)
	row2
	row3
	row4
	row5
	row6
	row7
	row8
	dark = row1 | row2 | row3 | row4 | row5 | row6 | row7 | row8
)

func only(square int) set { return 1 << (square - 1 + (square-1)/8) }

// square returns the number of the lowest square in s.
func (s set) square() int {
	bit := bits.TrailingZeros64(uint64(s))
	return bit - bit/9 + 1
}

func (s set) count() int { return bits.OnesCount64(uint64(s)) }

// shift moves every square by a signed step. What leaves the board lands outside [dark].
func (s set) shift(step int) set { return set(bits.RotateLeft64(uint64(s), step)) }
