package team

import (
	"math/rand/v2"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// Compose deals a team that is legal in Gen 9 OU from the factory sets of some tiers,
// or of "OU" if none is given. Every species is as likely as any other, and its sets
// come by their weights. Tiers that have fewer than six species give a shorter team.
func Compose(rng *rand.Rand, tiers ...string) dex.Team {
	if len(tiers) == 0 {
		tiers = []string{"OU"}
	}
	var species []*dex.Species
	recipes := map[*dex.Species][]dex.FactorySet{}
	for _, recipe := range dex.FactorySets() {
		if slices.Contains(tiers, recipe.Tier) {
			if recipes[recipe.Species] == nil {
				species = append(species, recipe.Species)
			}
			recipes[recipe.Species] = append(recipes[recipe.Species], recipe)
		}
	}
	var team dex.Team
	for _, i := range rng.Perm(len(species)) {
		sameBase := func(s dex.Set) bool { return s.Species.Base == species[i].Base }
		if len(team) < Size && !slices.ContainsFunc(team, sameBase) {
			team = append(team, follow(rng, byWeight(rng, recipes[species[i]])))
		}
	}
	return team
}

func byWeight(rng *rand.Rand, recipes []dex.FactorySet) (chosen dex.FactorySet) {
	total := 0
	for _, recipe := range recipes {
		weight := max(recipe.Weight, 1)
		if total += weight; rng.IntN(total) < weight {
			chosen = recipe
		}
	}
	return chosen
}

// follow makes one choice from each of a recipe's lists.
func follow(rng *rand.Rand, r dex.FactorySet) dex.Set {
	set := dex.Set{
		Species: r.Species, Level: maxLevel, EVs: r.EVs, IVs: r.IVs,
		Item: pick(rng, r.Items), Ability: pick(rng, r.Abilities), Nature: pick(rng, r.Natures), Tera: pick(rng, r.Teras),
	}
	// Two places may offer the same move, so the one with fewer options chooses first.
	places := []int{0, 1, 2, 3}[:min(len(r.Moves), len(set.Moves))]
	slices.SortStableFunc(places, func(a, b int) int { return len(r.Moves[a]) - len(r.Moves[b]) })
	var moves [4]dex.MoveID
	for _, place := range places {
		taken := func(m dex.MoveID) bool { return slices.Contains(moves[:], m) }
		moves[place] = pick(rng, slices.DeleteFunc(slices.Clone(r.Moves[place]), taken))
	}
	copy(set.Moves[:], slices.DeleteFunc(moves[:], func(m dex.MoveID) bool { return m == 0 }))
	return set
}

// pick returns one of the options, or the zero value if there are none.
func pick[T any](rng *rand.Rand, options []T) (chosen T) {
	if len(options) > 0 {
		chosen = options[rng.IntN(len(options))]
	}
	return chosen
}
