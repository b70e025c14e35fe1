package mnk

import "math/bits"

// lineWorth is what a line counts, by the marks in it, for the only side that can still win it.
var lineWorth = [maxSide + 1]int{0, 1, 1 << 3, 1 << 6, 1 << 9, 1 << 12, 1 << 15, 1 << 18, 1 << 21}

// Judge adds up the lines that the side to move can still win, less its opponent's.
//
// A threat, which is a line with one free square, earns nothing for its last mark. It is simply
// blocked, and a search that was paid for it would squander its lines on such threats. But a
// threat of the side to move, or two of the opponent's on different squares, count as a full line.
func (b board) Judge() float64 {
	mine, theirs, k := b.marks[b.Turn()], b.marks[b.Turn().Other()], b.game.k
	var total int
	var toBlock uint64
	for _, line := range b.game.lines {
		switch {
		case line&theirs == 0:
			marked := bits.OnesCount64(line & mine)
			if marked == k-1 {
				return float64(lineWorth[k])
			}
			total += lineWorth[marked]
		case line&mine == 0:
			marked := bits.OnesCount64(line & theirs)
			if marked == k-1 {
				toBlock |= line &^ theirs
				marked--
			}
			total -= lineWorth[marked]
		}
	}
	if bits.OnesCount64(toBlock) > 1 {
		return -float64(lineWorth[k])
	}
	return float64(total)
}
