package bot

import (
	"math"

	"github.com/samuel/samuel/engine/pokemon/battle"
)

// A ply is the working memory of one level of the search.
type ply struct {
	child   battle.State
	actions [2][]battle.Action
	// payoffs is NaN where nobody has looked yet.
	payoffs [inner][inner]float64
	// chosen lists the actions in play, and worth gives each action's payoff against the other side's mix.
	chosen [2][]int
	worth  [2][inner]float64
	// killers are the actions that were best the last time at this level.
	killers [2]battle.Action
	small   []float64
}

// open empties the matrix, and starts each side from its killer.
func (p *ply) open() {
	for r := range p.actions[0] {
		for c := range p.actions[1] {
			p.payoffs[r][c] = math.NaN()
		}
	}
	for side, actions := range p.actions {
		p.chosen[side] = append(p.chosen[side][:0], 0)
		for i, a := range actions {
			if a == p.killers[side] {
				p.chosen[side][0] = i
			}
		}
	}
}

// improve brings a side's best answer into play, if that earns it more than it has.
func (p *ply) improve(side int, has float64) bool {
	best := largest(p.worth[side][:len(p.actions[side])])
	p.killers[side] = p.actions[side][best]
	if p.worth[side][best] <= has+1e-4 {
		return false
	}
	p.chosen[side] = append(p.chosen[side], best)
	return true
}

// keepBest leaves in play only the n actions of a side that are worth most.
func (p *ply) keepBest(side, n int) {
	p.chosen[side] = best(p.chosen[side][:0], p.worth[side][:len(p.actions[side])], n)
}

// best adds to a list the places of the largest values, until it has n. It spoils the values.
func best(list []int, values []float64, n int) []int {
	for _, taken := range list {
		values[taken] = math.Inf(-1)
	}
	for len(list) < min(n, len(values)) {
		at := largest(values)
		list, values[at] = append(list, at), math.Inf(-1)
	}
	return list
}
