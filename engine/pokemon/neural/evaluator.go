package neural

import (
	"math"

	"github.com/samuel/samuel/engine/nn"
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/internal/input"
)

// Output is what a net says of a position, for side 0.
type Output struct {
	// Value goes from -1, a sure loss, to 1, a sure win.
	Value float32
	// Policy adds up to 1 over the legal actions. It is all zero if there are none.
	Policy [battle.ActionCount]float32
}

// An Evaluator runs a net for one goroutine. It allocates nothing once it has seen its largest batch.
type Evaluator struct {
	pass  pass
	heads int
}

// Evaluator returns a new evaluator, which follows the net through any later training.
func (n *Net) Evaluator() *Evaluator {
	return &Evaluator{pass{layers: n.layers, tape: nn.NewTape(n.weights, nil)}, n.config.Heads}
}

// Evaluate puts in out[i] what the net says of positions[i], whatever else is in the batch.
// Clearing a position's Legal saves the work of its policy.
func (e *Evaluator) Evaluate(positions []feature.Position, out []Output) {
	p := &e.pass
	for len(positions) > 0 {
		n := min(len(positions), batchSize)
		p.batch.reset()
		for i := range n {
			p.batch.add(&positions[i], positions[i].Legal, nil)
		}
		p.forward()
		scores := p.scores()
		for i := range n {
			out[i].Value = float32(math.Tanh(p.lead(i)))
			out[i].Policy, _ = softmax(&scores[i], positions[i].Legal)
		}
		positions, out = positions[n:], out[n:]
	}
}

// Attention is where each Pokémon looks in the net's last block, averaged over the heads.
// It is indexed by the side and slot of the one that looks, and then by the slot looked at.
// A standing Pokémon's six shares add up to 1; a fainted one neither looks nor is looked at.
type Attention struct {
	// Within is its attention to its own team, and Across to the other.
	Within, Across [2][6][6]float32
}

// Attention runs the net on one position to see where it looks.
func (e *Evaluator) Attention(position *feature.Position) (a Attention) {
	p := &e.pass
	p.batch.reset()
	p.batch.add(position, 0, nil)
	p.forward()
	within, across := p.withinShares, p.acrossShares
	for side := range 2 {
		for slot := range 6 {
			if input.Standing(&position.Inputs, side, slot) {
				within = e.average(&a.Within[side][slot], within, position, side)
				across = e.average(&a.Across[side][slot], across, position, 1-side)
			}
		}
	}
	return a
}

// average takes from shares one Pokémon's attention to a side, and returns the rest.
func (e *Evaluator) average(bySlot *[6]float32, shares []float32, position *feature.Position, side int) []float32 {
	for range e.heads {
		for slot := range bySlot {
			if input.Standing(&position.Inputs, side, slot) {
				bySlot[slot] += shares[0] / float32(e.heads)
				shares = shares[1:]
			}
		}
	}
	return shares
}
