package belief

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

// A Summary is what is believed of one Pokémon's set. Each list has the likeliest first.
type Summary struct {
	// Moves gives the chance that the set has each move, so it adds up to about four.
	Moves []Chance[dex.MoveID]
	// Items is about the one that it came with.
	Items     []Chance[dex.ItemID]
	Abilities []Chance[dex.AbilityID]
	Teras     []Chance[dex.Type]
	// Speed holds the least and the most of its Speed stat, leaving out a twentieth of
	// the probability at each end. It counts no item and no stages.
	Speed [2]int
	// Sets gives the likeliest set of each recipe, with the probability of the whole recipe.
	Sets []Chance[dex.Set]
}

// A Chance is a possibility and its probability.
type Chance[T comparable] struct {
	Of T
	P  float64
}

// Summary describes the Pokémon in a place of side [observe.Me] or [observe.Foe].
// It reports false if the place is empty or the set is no secret.
func (b *Belief) Summary(v *observe.View, side, slot int) (Summary, bool) {
	b.Update(v)
	if side < 0 || side >= len(b.suspects) || slot < 0 || slot >= len(b.suspects[side]) || b.suspects[side][slot] == nil {
		return Summary{}, false
	}
	return b.suspects[side][slot].summary(), true
}

func (s *suspect) summary() Summary {
	var m Summary
	var speeds []Chance[int]
	stats := s.statsAs(s.shown.forme)
	for row := range s.rows() {
		item, ability := s.kit(row)
		cells := s.row(s.posterior, row)
		m.Items, m.Abilities = add(m.Items, item, sum(cells)), add(m.Abilities, ability, sum(cells))
		for sp, p := range cells {
			speeds = add(speeds, int(stats[sp][dex.Spe]), p)
		}
	}
	for i := range s.candidates {
		c := &s.candidates[i]
		for t := dex.Normal; t < dex.TypeCount; t++ {
			m.Teras = add(m.Teras, cmp.Or(s.shown.tera, t), c.probability*c.teras[t])
		}
		g, sp := s.mode(c)
		m.Sets = add(m.Sets, dex.Set{
			Species: s.built, Level: s.level, Item: g.item, Ability: g.Ability, Moves: g.Moves,
			Nature: sp.nature, EVs: sp.evs, IVs: sp.ivs, Tera: g.Tera,
		}, c.probability)
	}
	// No move may come twice, which ties the places together, so moves are counted and not worked out.
	const draws = 1024
	for _, g := range s.draw(draws, rand.New(rand.NewPCG(0, 0))) {
		for _, move := range g.Moves {
			if move != 0 {
				m.Moves = add(m.Moves, move, 1.0/draws)
			}
		}
	}
	rank(m.Moves)
	rank(m.Items)
	rank(m.Abilities)
	rank(m.Teras)
	rank(m.Sets)
	slices.SortFunc(speeds, func(a, b Chance[int]) int { return a.Of - b.Of })
	m.Speed = [2]int{quantile(speeds, 0.05), quantile(speeds, 0.95)}
	return m
}

func add[T comparable](chances []Chance[T], x T, p float64) []Chance[T] {
	for i := range chances {
		if chances[i].Of == x {
			chances[i].P = min(chances[i].P+p, 1)
			return chances
		}
	}
	return append(chances, Chance[T]{x, min(p, 1)})
}

func rank[T comparable](chances []Chance[T]) {
	slices.SortStableFunc(chances, func(a, b Chance[T]) int { return cmp.Compare(b.P, a.P) })
}

func quantile(sorted []Chance[int], below float64) int {
	for _, c := range sorted {
		if below -= c.P; below <= 0 {
			return c.Of
		}
	}
	return sorted[len(sorted)-1].Of
}
