package chess

import "math/bits"

// A set has a bit for each square: a1 is bit 0, b1 bit 1, and h8 bit 63.
type set uint64

const (
	fileA        set = 0x0101010101010101
	fileH            = fileA << 7
	rank1        set = 0xff
	rank8            = rank1 << 56
	lastRanks        = rank1 | rank8
	darkSquares  set = 0xaa55aa55aa55aa55
	longDiagonal set = 0x8040201008040201
	longAnti     set = 0x0102040810204080
)

func only(square int) set { return 1 << (square & 63) }

func (s set) first() int { return bits.TrailingZeros64(uint64(s)) }
func (s set) count() int { return bits.OnesCount64(uint64(s)) }
func (s set) left() set  { return s &^ fileA >> 1 }
func (s set) right() set { return s &^ fileH << 1 }

// turn moves every square n places on. Those that leave the board come in again at its other end.
func (s set) turn(n int) set { return set(bits.RotateLeft64(uint64(s), n)) }

// flip turns the ranks over.
func (s set) flip() set { return set(bits.ReverseBytes64(uint64(s))) }

func (s set) down(ranks int) set { return s >> (max(8*ranks, 0) & 63) << (max(-8*ranks, 0) & 63) }

func fileOf(square int) set     { return fileA << (square & 7) }
func rankOf(square int) set     { return rank1 << (square & 56) }
func diagonalOf(square int) set { return longDiagonal.down(square&7 - square>>3) }
func antiOf(square int) set     { return longAnti.down(7 - square&7 - square>>3) }

func knightsSee(s set) set {
	one, two := s.left()|s.right(), s.left().left()|s.right().right()
	return one<<16 | one>>16 | two<<8 | two>>8
}

func kingSees(s set) set {
	row := s | s.left() | s.right()
	return (row | row<<8 | row>>8) &^ s
}

// pawnsSee takes the pawns' step: 8 for White and -8 for Black.
func pawnsSee(s set, step int) set {
	if s = s.left() | s.right(); step > 0 {
		return s << 8
	}
	return s >> 8
}

func squareName(square int) string {
	return string([]byte{'a' + byte(square&7), '1' + byte(square>>3)})
}

// squareNamed undoes squareName. Any other two letters give some square with another name.
func squareNamed(name string) int { return int(name[0]-'a')&7 | int(name[1]-'1')&7<<3 }
