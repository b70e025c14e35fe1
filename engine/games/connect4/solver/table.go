package solver

import "math/bits"

// An entry is what is known about one position. From the top: the low bits of its
// hash, the work that it took to learn, and the lower and upper bounds of its score.
// The hash's other bits are those of the entry's place in the table, so two
// positions are never confused. An empty entry is 0.
type entry uint64

const (
	hashBits  = 56
	boundBits = 6
	workBits  = 6
	tagShift  = workBits + 2*boundBits
	// unknown is beyond any score. Added to a bound, it makes it positive.
	unknown = 31

	// A table has from 2^10 buckets (16 KB) to 2^22 (64 MB). With fewer, an
	// entry would have no room for the rest of its hash.
	minIndexBits = hashBits - (64 - tagShift)
	maxIndexBits = 22
)

func newEntry(hash uint64, work, lower, upper int) entry {
	return entry(hash<<tagShift) | entry(work<<(2*boundBits)|(lower+unknown)<<boundBits|(upper+unknown))
}

func (e entry) holds(hash uint64) bool { return (uint64(e)^hash<<tagShift)>>tagShift == 0 && e != 0 }
func (e entry) work() int              { return int(e>>(2*boundBits)) & (1<<workBits - 1) }
func (e entry) lower() int             { return int(e>>boundBits)&(1<<boundBits-1) - unknown }
func (e entry) upper() int             { return int(e)&(1<<boundBits-1) - unknown }

// A bucket keeps its costliest entry, and then its latest.
type bucket [2]entry

// find returns the entry of a position, or one that bounds nothing.
func (b *bucket) find(hash uint64) entry {
	if b[0].holds(hash) {
		return b[0]
	}
	if b[1].holds(hash) {
		return b[1]
	}
	return newEntry(0, 0, -unknown, unknown)
}

// A table remembers bounds on scores. It starts small and doubles as it fills,
// so an easy position stays within the processor's cache, and emptying the table
// costs next to nothing.
type table struct {
	buckets   []bucket
	indexBits uint
	added     int
}

func (t *table) empty() {
	t.buckets = append(t.buckets[:0], make([]bucket, 1<<minIndexBits)...)
	t.indexBits, t.added = minIndexBits, 0
}

func (t *table) bucket(hash uint64) *bucket { return &t.buckets[hash>>((hashBits-t.indexBits)&63)] }

// store notes bounds that took the given number of nodes to find.
func (t *table) store(hash uint64, nodes, lower, upper int) {
	b, e := t.bucket(hash), newEntry(hash, bits.Len(uint(nodes)), lower, upper)
	switch {
	case b[0].holds(hash):
		b[0] = newEntry(hash, max(e.work(), b[0].work()), lower, upper)
	case e.work() >= b[0].work():
		b[0], b[1] = e, b[0]
	default:
		b[1] = e
	}
	if t.added++; t.added > len(t.buckets)/2 && t.indexBits < maxIndexBits {
		t.grow()
	}
}

// grow splits each bucket in two by the next bit of the hash, from the end so that it works in place.
func (t *table) grow() {
	old := t.buckets
	if cap(old) < 2*len(old) {
		t.buckets = make([]bucket, 2*len(old))
	}
	t.buckets = t.buckets[:2*len(old)]
	t.indexBits++
	nextBit := tagShift + hashBits - t.indexBits
	for i := len(old) - 1; i >= 0; i-- {
		b, halves := old[i], t.buckets[2*i:2*i+2]
		halves[0], halves[1] = bucket{}, bucket{}
		first, second := b[0]>>nextBit&1, b[1]>>nextBit&1
		halves[first][0] = b[0]
		halves[second][1^first^second] = b[1] // it moves up if it is alone
	}
}
