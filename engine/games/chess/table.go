package chess

import "math/bits"

// key hashes the placement. Mixing the sets afresh costs about what updating a Zobrist key would.
func (p *Position) key() uint64 {
	mix := func(a, b set, salt uint64) uint64 {
		high, low := bits.Mul64(uint64(a)^salt, uint64(b)^(salt*0x9e3779b97f4a7c15))
		return high ^ low
	}
	pieces := mix(p.kinds[pawn], p.kinds[knight], 0xb7e151628aed2a6b) ^ mix(p.kinds[bishop], p.kinds[rook], 0x243f6a8885a308d3) ^
		mix(p.kinds[queen], p.kinds[king], 0x6a09e667f3bcc909) ^ mix(p.sides[0], p.castling|p.passed|set(p.turn)<<32, 0xbb67ae8584caa73b)
	return mix(set(pieces), set(bits.RotateLeft64(pieces, 29)), 0x3c6ef372fe94f82b)
}

// A bound says what a remembered value is known to be.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exact = atLeast | atMost
)

// An entry is what a search found out about one position.
type entry struct {
	key          uint64
	best         Move
	value, guess int16
	depth        int8
	bound        bound
}

const entriesPerMB = 1 << 20 / 16

// A table is the transposition table. A position has one slot, which it shares with others.
type table []entry

func (t table) slot(key uint64) *entry {
	i, _ := bits.Mul64(key, uint64(len(t)))
	return &t[i]
}

// valueAt counts a mate from the root again.
func (e *entry) valueAt(ply int) int { return shiftMate(int(e.value), -ply) }

// settles reports whether the entry's value can stand for a search between alpha and beta.
func (e *entry) settles(ply, alpha, beta int) bool {
	value := e.valueAt(ply)
	return e.bound == exact || e.bound == atLeast && value >= beta || e.bound == atMost && value <= alpha
}

// betters reports whether the entry shows an evaluation to be too high or too low.
func (e *entry) betters(guess int) bool {
	value := int(e.value)
	return value > -decided && value < decided && (e.bound&atLeast != 0 && value > guess || e.bound&atMost != 0 && value < guess)
}

func shiftMate(value, plies int) int {
	switch {
	case value > decided:
		return value + plies
	case value < -decided:
		return value - plies
	}
	return value
}

// remember keeps the entry unless the slot has a much deeper one of the same position. A mate
// is stored as a distance from its own position, which may turn up again at another ply.
func (t table) remember(e entry, ply int) {
	e.value = int16(shiftMate(int(e.value), ply))
	slot := t.slot(e.key)
	if slot.key == e.key {
		if e.depth+3 <= slot.depth || e.depth == 0 && slot.depth > 0 {
			return
		} else if e.best == 0 {
			e.best = slot.best
		}
	}
	*slot = e
}

func boundOf(value, alpha, beta int) bound {
	switch {
	case value >= beta:
		return atLeast
	case value <= alpha:
		return atMost
	}
	return exact
}
