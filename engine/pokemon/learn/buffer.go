package learn

import (
	"math/rand/v2"

	"github.com/samuel/samuel/engine/pokemon/feature"
)

// A buffer holds the latest examples, with the held-out games apart.
type buffer struct{ training, heldOut ring }

// A ring overwrites its oldest example once it is full. It takes its memory once, since growing would need twice as much.
type ring struct {
	examples []feature.Example
	// next is the place of the oldest once it is full, and fresh counts those of the present round.
	next, fresh int
}

func newBuffer(size int) *buffer {
	const mostHeldOut = 80_000
	return &buffer{ring{examples: make([]feature.Example, 0, size)}, ring{examples: make([]feature.Example, 0, min(size, mostHeldOut))}}
}

func (b *buffer) add(e *feature.Example) {
	r := &b.training
	if HeldOut(e.Game) {
		r = &b.heldOut
	}
	if r.fresh++; len(r.examples) < cap(r.examples) {
		r.examples = append(r.examples, *e)
		return
	}
	r.examples[r.next], r.next = *e, (r.next+1)%len(r.examples)
}

// draw fills a batch with training examples at random. Half come from the present round, however few it has added.
func (b *buffer) draw(batch []*feature.Example, rng *rand.Rand) {
	r := &b.training
	for i := range batch {
		among := len(r.examples)
		if i%2 == 0 && r.fresh > 0 {
			among = min(among, r.fresh)
		}
		batch[i] = &r.examples[(r.next+len(r.examples)-1-rng.IntN(among))%len(r.examples)]
	}
}
