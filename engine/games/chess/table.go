package chess

import (
	"cmp"
	"math"
	"math/bits"
)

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
	// check is the half of the key that does not choose the bucket.
	check        uint32
	best         Move
	value, guess int16
	depth        int8
	bound        bound
	// search counts the searches up to the one that wrote it.
	search uint32
}

// A bucket holds the entries of the positions whose keys fall together. It fills one line of a processor's cache.
type bucket [4]entry

const bucketsPerMB = 1 << 20 / 64

// A table is the transposition table.
type table struct {
	buckets []bucket
	search  uint32
}

func (t *table) bucket(key uint64) *bucket {
	i, _ := bits.Mul64(key, uint64(len(t.buckets)))
	return &t.buckets[i]
}

// find returns the position's entry, or one with no bound.
func (t *table) find(key uint64) entry {
	for _, e := range t.bucket(key) {
		if e.check == uint32(key) {
			return e
		}
	}
	return entry{}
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

// remember puts e in place of the position's entry, unless that is much deeper, or else of the shallowest and
// oldest in the bucket. A mate is stored as a distance from its own position, which may turn up at another ply.
func (t *table) remember(key uint64, e entry, ply int) {
	e.check, e.search, e.value = uint32(key), t.search, int16(shiftMate(int(e.value), ply))
	b := t.bucket(key)
	least, leastWorth := 0, math.MaxInt
	for i := range b {
		old := &b[i]
		if old.check == e.check {
			if old.search = t.search; e.depth+3 > old.depth && (e.depth > 0 || old.depth == 0) {
				e.best = cmp.Or(e.best, old.best)
				*old = e
			}
			return
		}
		if worth := int(old.depth) - 2*int(t.search-old.search); worth < leastWorth {
			least, leastWorth = i, worth
		}
	}
	b[least] = e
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
