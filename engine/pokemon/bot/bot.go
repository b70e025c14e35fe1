// Package bot plays Pokémon by solving a matrix game at every turn.
//
// It does not know the foe's sets, so it samples several worlds from its belief. In each it
// fills a matrix of its own actions against the foe's, by playing the turn on the battle model
// and searching on from there. One mix of its actions must then do well in all the worlds,
// while the foe, who knows which is real, answers in each as it likes.
//
// A [Bot] is a player for package match. With [Options.Net], a net of package neural advises it.
package bot

import (
	"cmp"
	"math/rand/v2"
	"time"

	"github.com/samuel/samuel/engine/matrix"
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/belief"
	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

const defaultMoveTime = 100 * time.Millisecond

// DefaultNetShare is the net's part in a hybrid evaluation.
const DefaultNetShare = 0.85

// Options say how a [Bot] thinks.
type Options struct {
	// MoveTime and Nodes limit a decision; a node is one call of the battle model.
	// With Nodes alone, the seed fixes every choice. With neither, a decision takes 100 ms.
	MoveTime time.Duration
	Nodes    int
	// Likeliest plays the likeliest action of the mix, which an opponent can learn to exploit.
	Likeliest bool
	// Evaluate, unless nil, replaces the rules' evaluation, from -1 to 1 for side 0.
	// It must neither change the state nor keep it.
	Evaluate func(*battle.State) float64
	// Net, unless nil, predicts the foe's choice and scores the positions that follow a turn.
	Net *neural.Net
	// NetShare is the net's part in those scores, up to 1; the rules have the rest. Zero means
	// [DefaultNetShare]. At 1 the net scores every cell, and the rules search no deeper.
	NetShare float64
}

// A Bot plays one seat of one battle.
type Bot struct {
	options Options
	rng     *rand.Rand
	belief  *belief.Belief
	habits  habits
	search  search
	root    root
	// bets counts its moves that the foe was immune to.
	bets int
}

// New returns a Bot that draws all its randomness from the seed.
func New(options Options, seed uint64) *Bot {
	if options.MoveTime <= 0 && options.Nodes <= 0 {
		options.MoveTime = defaultMoveTime
	}
	b := &Bot{options: options, rng: rand.New(rand.NewPCG(seed, 0x626f74)), belief: belief.New()}
	b.search.custom, b.habits.trust = options.Evaluate, newTrust(options.Net != nil)
	if options.Net != nil {
		share := min(cmp.Or(options.NetShare, DefaultNetShare), 1)
		b.root.adviser = &adviser{evaluator: options.Net.Evaluator(), share: share}
	}
	return b
}

// Belief returns what the bot made of the foe's sets at its last choice.
func (b *Bot) Belief() *belief.Belief { return b.belief }

// Choose returns one of the view's legal actions, of which there must be at least one.
func (b *Bot) Choose(v *observe.View) battle.Action {
	b.search.limit(b.options)
	b.belief.Update(v)
	b.habits.learn(v)
	r := &b.root
	actions, bets := b.candidates(v)
	r.reset(actions, b.habits.trust.mean())
	r.survey(&b.search, b.worldCount(), func() battle.State { return b.belief.Sample(v, b.rng) }, &b.habits)
	r.solve()
	for len(r.rows) > 1 && r.depth < maxDepth && !b.search.spent && !r.adviser.alone() {
		r.deepen(&b.search)
		r.solve()
	}
	b.habits.expect(v, r.worlds)
	chosen := r.rows[largest(r.mix)]
	if !b.options.Likeliest {
		chosen = r.rows[matrix.Sample(r.mix, b.rng.Float64())]
	}
	if bets.Has(chosen) {
		b.bets++
	}
	return chosen
}

// worldCount grows with the square root of the budget, which leaves the rest to depth.
func (b *Bot) worldCount() int {
	const nodeTime = 1500 * time.Nanosecond
	nodes := b.options.Nodes
	if timed := int(b.options.MoveTime / nodeTime); nodes <= 0 || timed > 0 && timed < nodes {
		nodes = timed
	}
	worlds := 2
	for worlds < 32 && 400*worlds*worlds < nodes {
		worlds++
	}
	return worlds
}

func largest(values []float64) (at int) {
	for i, v := range values {
		if v > values[at] {
			at = i
		}
	}
	return at
}
