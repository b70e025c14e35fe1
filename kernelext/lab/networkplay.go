package lab

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/belief"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/roster"
)

// Choose is the net as a player that never looks ahead: it takes the action that its policy likes best.
func (n Network) Choose(b Battle) int {
	net := n.net()
	e := entrant{badge{name: n.String()}, func(seed uint64) (match.Player, error) { return newReader(net, seed), nil }}
	if e.answer(b) {
		return 0
	}
	return int(e.player().Choose(b.view())) + 1
}

// Hybrid is a [Bot] that the net advises. The net has a share of each score, from 0 to 1, and the rules
// have the rest: at 0 it is the plain Bot, and at 1 it is [Network.Neural]. A position that the net reads counts as 30.
func (n Network) Hybrid(positions int, share float64) func(Battle) int {
	return advised{n, positions, share}.choose
}

// Neural is a [Bot] that looks one turn ahead, and has the net alone score what it sees.
func (n Network) Neural(positions int) func(Battle) int { return n.Hybrid(positions, 1) }

// An advised is a bot with a net, which it does not open until it has to play.
type advised struct {
	Network
	positions int
	share     float64
}

func (a advised) choose(b Battle) int {
	if !(a.share >= 0 && a.share <= 1) {
		refuse("network.range.share", lang().Number(a.share))
	}
	p := rostered{
		name: lang().Text("network.hybrid", a.String(), lang().Percent(a.share, 0)), kind: "hybrid",
		options: roster.Options{Nodes: a.positions, Net: a.net(), NetShare: a.share},
	}
	switch a.share {
	case 0:
		p.kind = "heuristic"
	case 1:
		p.name, p.kind = lang().Text("network.neural", a.String()), "neural"
	}
	return p.choose(b)
}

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
