package belief

import (
	"math/rand/v2"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
)

// draw deals sets from the posterior. It takes cells at even steps through their running
// total, which matches their probabilities more closely than independent draws would.
func (s *suspect) draw(n int, rng *rand.Rand) []guess {
	guesses := make([]guess, n)
	weights := make([]float64, len(s.candidates))
	cell, total, offset := 0, s.posterior[0], rng.Float64()
	for i := range guesses {
		for total < (float64(i)+offset)/float64(n) && cell < len(s.posterior)-1 {
			cell++
			total += s.posterior[cell]
		}
		row, sp := cell/len(s.spreads), cell%len(s.spreads)
		for j := range s.candidates {
			c := &s.candidates[j]
			weights[j] = c.fit * c.kits[row] * c.spreads[sp]
		}
		guesses[i] = s.complete(&s.candidates[choose(weights, rng)], row, sp, rng)
	}
	return guesses
}

// mode returns the likeliest set of a recipe, and its spread.
func (s *suspect) mode(c *candidate) (guess, spread) {
	var bestRow, bestSpread int
	top := 0.0
	for row, kit := range c.kits {
		for sp, likelihood := range s.row(s.likelihood, row) {
			if weight := kit * c.spreads[sp] * likelihood; weight > top {
				bestRow, bestSpread, top = row, sp, weight
			}
		}
	}
	return s.complete(c, bestRow, bestSpread, nil), s.spreads[bestSpread]
}

// complete adds moves and a Tera type to a cell: at random or, with no rng, the likeliest.
func (s *suspect) complete(c *candidate, row, sp int, rng *rand.Rand) guess {
	g := guess{Build: battle.Build{
		Species: s.shown.forme, Stats: s.statsAs(s.shown.forme)[sp], Moves: s.shown.moves,
		Tera: s.shown.tera, Level: uint8(s.level), Gender: s.shown.gender,
	}}
	g.item, g.Ability = s.kit(row)
	if g.Tera == dex.Typeless {
		g.Tera = dex.Type(choose(c.teras[:], rng))
	}
	filled := choose(c.layouts[:], rng)
	for place, options := range c.moves {
		free := slices.Index(g.Moves[:], 0)
		if free < 0 || filled>>place&1 != 0 {
			continue
		}
		if rng == nil || rng.Float64() >= strayMove {
			g.Moves[free] = g.another(options, rng)
		}
		if g.Moves[free] == 0 {
			g.Moves[free] = g.another(s.moves, rng)
		}
	}
	if g.Moves[0] == 0 && len(s.moves) > 0 {
		g.Moves[0] = s.moves[0]
	}
	for i, move := range g.Moves {
		g.pp[i] = uint8(move.Data().PP)
	}
	return g
}

// another returns one of the options that the set lacks and can use, or zero.
func (g *guess) another(options []dex.MoveID, rng *rand.Rand) dex.MoveID {
	start := 0
	if rng != nil && len(options) > 1 {
		start = rng.IntN(len(options))
	}
	vest := g.item.String() == "Assault Vest"
	for i := range options {
		move := options[(start+i)%len(options)]
		if !slices.Contains(g.Moves[:], move) && (!vest || move.Data().Category != dex.NoDamage) {
			return move
		}
	}
	return 0
}

// choose returns a place in proportion to its weight or, with no rng, the heaviest.
func choose(weights []float64, rng *rand.Rand) int {
	if rng != nil {
		left := rng.Float64() * sum(weights)
		for i, weight := range weights {
			if left -= weight; left < 0 {
				return i
			}
		}
	}
	return slices.Index(weights, slices.Max(weights))
}
