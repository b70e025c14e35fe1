package ntuple

import (
	"math/bits"

	"github.com/samuel/samuel/engine/game"
)

// A scanner is [Network.value] tuned. The boards that a training reads one after another differ
// in a few squares, so it keeps each sight's place in its table, and mends only those that have changed.
type scanner struct {
	*Network
	board, spare []uint8
	places       []int32

	// In a [packed] game, sets are those of the board, squareOf has the square of each
	// bit, and kindOf has the number of what each set holds.
	packed   bool
	sets     [3]uint64
	squareOf [64]uint8
	kindOf   [3]uint64
}

// A packed board of X and O gives all its squares at once, which is quicker than asking for each.
type packed interface {
	Sets() (first, second, playable uint64)
	Bit(square int) int
}

// A use is a square's part in a sight: what a 1 on that square adds to the sight's place.
type use struct{ sight, step int32 }

func (n *Network) findUses() [][]use {
	uses := make([][]use, n.squares())
	for i, s := range n.sights {
		for digit, square := range s.squares {
			uses[square] = append(uses[square], use{int32(i), int32(n.fillings(len(s.squares) - 1 - digit))})
		}
	}
	return uses
}

func (n *Network) newScanner() *scanner {
	sc := &scanner{Network: n, board: make([]uint8, n.squares()), places: make([]int32, len(n.sights))}
	for i, s := range n.sights {
		sc.places[i] = s.table
	}
	if start, ok := n.game.Start().(packed); ok {
		sc.packed = true
		for square := range n.squares() {
			sc.squareOf[start.Bit(square+1)] = uint8(square)
		}
		for set, piece := range []game.Piece{{Side: game.First, Symbol: 'X'}, {Side: game.Second, Symbol: 'O'}, {Symbol: Playable}} {
			sc.kindOf[set] = uint64(max(0, n.number(piece)))
		}
	}
	return sc
}

// value also leaves the scanner on s.
func (sc *scanner) value(s game.State) float64 {
	if sc.packed {
		sc.scanSets(s.(packed).Sets())
	} else {
		sc.scan(s)
	}
	var sum int64
	weights := sc.half(s.Turn())
	for _, place := range sc.places {
		sum += int64(weights[place].value)
	}
	return squash(sum)
}

func (sc *scanner) scan(s game.State) {
	sc.spare = sc.read(s, sc.spare)
	for square, kind := range sc.spare {
		if kind != sc.board[square] {
			sc.put(square, kind)
		}
	}
}

func (sc *scanner) scanSets(first, second, playable uint64) {
	for changed := (first ^ sc.sets[0]) | (second ^ sc.sets[1]) | (playable ^ sc.sets[2]); changed != 0; changed &= changed - 1 {
		bit := bits.TrailingZeros64(changed)
		sc.put(int(sc.squareOf[bit]), uint8(first>>bit&1*sc.kindOf[0]+second>>bit&1*sc.kindOf[1]+playable>>bit&1*sc.kindOf[2]))
	}
	sc.sets = [3]uint64{first, second, playable}
}

func (sc *scanner) put(square int, kind uint8) {
	change, places := int32(kind)-int32(sc.board[square]), sc.places
	for _, u := range sc.uses[square] {
		places[u.sight] += change * u.step
	}
	sc.board[square] = kind
}
