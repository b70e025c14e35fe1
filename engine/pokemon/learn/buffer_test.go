package learn

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/feature"
)

func TestOneGameInTwentyIsHeldOutWhole(t *testing.T) {
	b := newBuffer(6000)
	for i := range 6000 {
		b.add(&feature.Example{Game: uint32(i % 2000)})
	}
	held := map[uint32]int{}
	for _, e := range b.heldOut.examples {
		held[e.Game]++
	}
	if len(held) < 80 || len(held) > 120 || len(b.heldOut.examples) != 3*len(held) {
		t.Errorf("%d examples of %d games are held out", len(b.heldOut.examples), len(held))
	}
	batch := make([]*feature.Example, 5000)
	if b.draw(batch, rand.New(rand.NewPCG(1, 1))); slices.ContainsFunc(batch, func(e *feature.Example) bool { return held[e.Game] > 0 }) {
		t.Error("a held-out game was drawn for training")
	}
}

func TestAFullBufferKeepsTheLatest(t *testing.T) {
	b := newBuffer(3)
	for i := range 8 {
		b.add(&feature.Example{Game: 1, Value: float32(i)})
	}
	batch, drawn := make([]*feature.Example, 100), []float32{}
	b.draw(batch, rand.New(rand.NewPCG(1, 1)))
	for _, e := range batch {
		drawn = append(drawn, e.Value)
	}
	if slices.Sort(drawn); !slices.Equal(slices.Compact(drawn), []float32{5, 6, 7}) {
		t.Errorf("drew %v", drawn)
	}
}

func TestHalfOfABatchIsOfThePresentRound(t *testing.T) {
	for _, size := range []int{700, 2000} { // one that has wrapped, and one that is not full
		b := newBuffer(size)
		for i := range 1010 {
			if i == 1000 {
				b.training.fresh = 0
			}
			b.add(&feature.Example{Game: 1, Value: float32(i / 1000)})
		}
		batch, fresh := make([]*feature.Example, 400), float32(0)
		b.draw(batch, rand.New(rand.NewPCG(1, 1)))
		for _, e := range batch {
			fresh += e.Value
		}
		if fresh < 200 || fresh > 215 {
			t.Errorf("a buffer of %d: %v of 400 were fresh", size, fresh)
		}
	}
}
