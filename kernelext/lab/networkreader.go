package lab

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/belief"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

// A reader shows a net one player's side of a battle. A net needs the whole of both teams,
// so it is shown several guesses at what is hidden, and its answers are averaged.
type reader struct {
	evaluator *neural.Evaluator
	belief    *belief.Belief
	rng       *rand.Rand
}

func newReader(net *neural.Net, seed uint64) *reader {
	return &reader{net.Evaluator(), belief.New(), rand.New(rand.NewPCG(seed, 0))}
}

// A reading is what a net and the rules make of one choice.
type reading struct {
	guesses      []feature.Position
	value, rules float64
	policy       [battle.ActionCount]float64
}

func (r *reader) read(v *observe.View) (mean reading) {
	const guesses = 4
	r.belief.Update(v)
	for range guesses {
		state := r.belief.Sample(v, r.rng)
		position := feature.Of(&state, 0)
		position.Legal = v.Legal
		mean.guesses = append(mean.guesses, position)
	}
	var outputs [guesses]neural.Output
	r.evaluator.Evaluate(mean.guesses, outputs[:])
	for i, out := range outputs {
		mean.value += float64(out.Value) / guesses
		mean.rules += math.Tanh(float64(mean.guesses[i].Lead)) / guesses
		for a, share := range out.Policy {
			mean.policy[a] += float64(share) / guesses
		}
	}
	return mean
}

// Choose draws lots among the favourites, which for an untrained net are all the legal actions.
func (r *reader) Choose(v *observe.View) battle.Action {
	policy := r.read(v).policy
	var favourites []battle.Action
	for a, share := range policy {
		if share == slices.Max(policy[:]) && v.Legal.Has(battle.Action(a)) {
			favourites = append(favourites, battle.Action(a))
		}
	}
	if len(favourites) == 0 { // absurd weights have overflowed
		return v.Legal.Nth(0)
	}
	return favourites[r.rng.IntN(len(favourites))]
}
