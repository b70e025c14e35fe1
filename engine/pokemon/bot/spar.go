package bot

import (
	"math"
	"math/rand/v2"

	"github.com/samuel/samuel/engine/matrix"
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/neural"
)

const (
	// tried is how many actions of each side a sparrer looks at. All but the likeliest are
	// drawn from the policy raised to the power curiosity, which gives rare ones their turn.
	tried     = 4
	curiosity = 0.6
	// An action's log odds keep the part loyalty of what they were, and gain its payoff over boldness.
	loyalty  = 0.8
	boldness = 0.1
)

// A Sparrer plays both sides of a battle in which nothing is hidden, for a net to learn from. It looks
// one turn ahead at a few actions, so a game costs a small part of what one between two [Bot]s does.
type Sparrer struct {
	search  search
	adviser adviser
	world   world
	root    root
}

// NewSparrer returns a sparrer for one goroutine.
func NewSparrer(net *neural.Net) *Sparrer {
	s := &Sparrer{adviser: adviser{evaluator: net.Evaluator(), share: 1}}
	s.root.adviser = &s.adviser
	return s
}

// A Lesson is what a [Sparrer] made of one position. Its values are for side 0.
type Lesson struct {
	Positions [2]feature.Position
	// Policies are the net's, bettered by the look ahead, and Value is what they are worth.
	Policies [2][battle.ActionCount]float32
	Value    float64
	// Actions are drawn from those policies, and Expected is what that pair of them is worth.
	Actions  [2]battle.Action
	Expected float64
}

// Study solves a small matrix of the actions that the net favours.
func (s *Sparrer) Study(state *battle.State, rng *rand.Rand) (l Lesson) {
	w, r := &s.world, &s.root
	s.search.limit(Options{})
	*w = world{state: *state, number: rng.IntN(16), encoder: w.encoder}
	s.adviser.predict(&s.search, w)
	l.Positions, l.Policies = [2]feature.Position(s.adviser.positions), w.policies
	r.rows, w.columns = promising(state.Legal(0), &w.policies[0], rng), promising(state.Legal(1), &w.policies[1], rng)
	w.enter(&s.search)
	for i, row := range r.rows {
		for j := range w.columns {
			w.weigh(&s.search, row, i, j)
		}
	}
	s.adviser.review(&s.search, w, r, upTo(len(r.rows)), upTo(len(w.columns)))
	r.blend(w)

	actions := [2][]battle.Action{r.rows, w.columns}
	mixes := nudged(w, actions)
	var drawn [2]int
	for side, list := range actions {
		var mass float32
		for _, a := range list {
			mass += w.policies[side][a]
		}
		for k, a := range list {
			l.Policies[side][a] = mass * float32(mixes[side][k])
		}
		drawn[side] = matrix.Sample(mixes[side][:len(list)], rng.Float64())
		l.Actions[side] = list[drawn[side]]
	}
	for i := range r.rows {
		for j := range w.columns {
			l.Value += mixes[0][i] * mixes[1][j] * w.payoffs[i][j]
		}
	}
	l.Expected = w.payoffs[drawn[0]][drawn[1]]
	return l
}

// promising returns the likeliest legal action, and draws some others.
func promising(legal battle.Mask, policy *[battle.ActionCount]float32, rng *rand.Rand) (chosen []battle.Action) {
	all := listed(nil, legal)
	odds, draws := make([]float64, len(all)), make([]float64, len(all))
	for k, a := range all {
		odds[k] = float64(policy[a])
		draws[k] = math.Pow(odds[k], curiosity) / rng.ExpFloat64() // the highest few of these are a draw without replacement
	}
	for _, k := range best([]int{largest(odds)}, draws, tried) {
		chosen = append(chosen, all[k])
	}
	return chosen
}

// nudged moves each side's policy towards its best reply to the other's, by fictitious play.
func nudged(w *world, actions [2][]battle.Action) (mixes [2][tried]float64) {
	const steps = 12
	var leanings [2][tried]float64
	for side, list := range actions {
		for k, a := range list {
			leanings[side][k] = loyalty * math.Log(float64(w.policies[side][a])+1e-9)
		}
	}
	for step := range steps {
		odds := leanings
		for i := range actions[0] {
			for j := range actions[1] {
				odds[0][i] += mixes[1][j] * w.payoffs[i][j] / boldness
				odds[1][j] -= mixes[0][i] * w.payoffs[i][j] / boldness
			}
		}
		for side, list := range actions {
			sum := 0.0
			for k := range list {
				odds[side][k] = math.Exp(odds[side][k])
				sum += odds[side][k]
			}
			for k := range list {
				mixes[side][k] += (odds[side][k]/sum - mixes[side][k]) * 2 / float64(step+2)
			}
		}
	}
	return mixes
}
