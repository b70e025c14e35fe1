package belief

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// How often each part of a set departs from its recipe. These are judgements, not fitted figures.
const (
	strayItem    = 0.2
	strayAbility = 0.06
	straySpread  = 0.25
	strayMove    = 0.1 // in each place
	strayTera    = 0.25
	// unlisted is the chance of any one item, ability or move that nothing suggests.
	unlisted = 0.002
)

// tierWeight is what all of a species' recipes for a tier weigh together.
func tierWeight(tier string) float64 {
	if tier == "OU" {
		return 1
	}
	return 0.3
}

// rolesWeight is what all of a species' Random Battle roles weigh together.
const rolesWeight = 0.12

// A prior is what is expected of a species before it does anything. It is never changed.
type prior struct {
	recipes []recipe
	// These are all that its recipes, or departures from them, make likely.
	items   []dex.ItemID
	spreads []spread
	// moves has each move as many times as it is listed.
	moves []dex.MoveID
}

// A recipe is a family of sets, whose parts are independent of each other.
type recipe struct {
	weight float64
	// moves has the options for each place.
	moves     [][]dex.MoveID
	abilities []dex.AbilityID
	// These hold probabilities. The first two follow the order of the prior's lists.
	items, spreads []float64
	teras          [dex.TypeCount]float64
}

var priors sync.Map // of *dex.Species to *prior

func priorOf(species *dex.Species) *prior {
	if p, ok := priors.Load(species); ok {
		return p.(*prior)
	}
	p := newPrior(species)
	if dex.SpeciesNamed(species.Name) == species { // a stand-in lasts only one battle
		priors.Store(species, p)
	}
	return p
}

// A source is a factory set, or a role put in the same form with no items or natures.
type source struct {
	dex.FactorySet
	weight float64
	style  style
}

func newPrior(species *dex.Species) *prior {
	sources := sourcesOf(species)
	p := &prior{spreads: usualSpreads()}
	for _, s := range sources {
		for _, options := range s.Moves {
			p.moves = append(p.moves, options...)
		}
		p.items = include(p.items, s.Items...)
		p.spreads = include(p.spreads, spreadsOf(&s.FactorySet)...)
	}
	suited := suitedItems(species, p.moves)
	for _, name := range commonItems {
		p.items = include(p.items, dex.ItemNamed(name))
	}
	p.items = include(p.items, slices.Sorted(maps.Keys(suited))...)

	for _, s := range sources {
		r := recipe{weight: s.weight, moves: s.Moves, abilities: s.Abilities}
		r.items = blend(p.items, s.Items, strayItem, func(item dex.ItemID) float64 { return s.style.liking(item) + suited[item] })
		r.spreads = blend(p.spreads, spreadsOf(&s.FactorySet), straySpread, s.style.fit)
		copy(r.teras[:], blend(allTypes(), s.Teras, strayTera, func(t dex.Type) float64 { return teraLiking(t, sources) }))
		p.recipes = append(p.recipes, r)
	}
	return p
}

// sourcesOf lists at least one source for any species.
func sourcesOf(species *dex.Species) []source {
	if found := listed(func(s *dex.Species) bool { return s == species }); len(found) > 0 {
		return found
	}
	if found := listed(func(s *dex.Species) bool { return s.Base == species.Base && s.Types == species.Types }); len(found) > 0 {
		return found
	}
	return improvised(species)
}

func listed(wanted func(*dex.Species) bool) (sources []source) {
	totals := map[string]float64{}
	for _, set := range dex.FactorySets() {
		if wanted(set.Species) {
			weight := float64(max(set.Weight, 1))
			sources = append(sources, source{set, weight, styleOfSet(&set)})
			totals[set.Tier] += weight
		}
	}
	for i := range sources {
		sources[i].weight *= tierWeight(sources[i].Tier) / totals[sources[i].Tier]
	}
	var roles []dex.Role
	for _, role := range dex.Roles() {
		if wanted(role.Species) {
			roles = append(roles, role)
		}
	}
	for _, role := range roles {
		sources = append(sources, fromRole(role, rolesWeight/float64(len(roles))))
	}
	return sources
}

// fromRole gives the first place to an attack of the species' own type, and the rest to any move.
func fromRole(role dex.Role, weight float64) source {
	places := slices.Repeat([][]dex.MoveID{role.Moves}, min(len(role.Moves), 4))
	own := slices.DeleteFunc(slices.Clone(role.Moves), func(id dex.MoveID) bool {
		return id.Data().Category == dex.NoDamage || !role.Species.Types.Has(id.Data().Type)
	})
	if len(own) > 0 {
		places[0] = own
	}
	bulky := strings.HasPrefix(role.Name, "Bulky") || role.Name == "AV Pivot"
	st := styleOf(places, bulky)
	st.cunning = st.cunning || strings.Contains(role.Name, "Setup") || strings.Contains(role.Name, "Support")
	return source{dex.FactorySet{Moves: places, Abilities: role.Abilities, Teras: role.Teras}, weight, st}
}

// improvised makes a fast and a bulky role for an unlisted species, from what others of its types use.
func improvised(species *dex.Species) []source {
	category := dex.Physical
	if species.Stats[dex.SpA] > species.Stats[dex.Atk] {
		category = dex.Special
	}
	uses := map[dex.MoveID]int{}
	for _, role := range dex.Roles() {
		if theirs := role.Species.Types; theirs.Has(species.Types[0]) || species.Types[1] != dex.Typeless && theirs.Has(species.Types[1]) {
			for _, id := range role.Moves {
				if c := id.Data().Category; c == category || c == dex.NoDamage {
					uses[id]++
				}
			}
		}
	}
	moves := slices.SortedFunc(maps.Keys(uses), func(a, b dex.MoveID) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a, b)) })
	role := dex.Role{Species: species, Name: "Fast Attacker", Moves: moves[:min(len(moves), 10)]}
	fast := fromRole(role, 1)
	role.Name = "Bulky Support"
	return []source{fast, fromRole(role, 1)}
}

func allTypes() []dex.Type {
	types := make([]dex.Type, dex.TypeCount)
	for i := range types {
		types[i] = dex.Type(i)
	}
	return types
}

// teraLiking favours the Tera types that are popular at large, and those of the species' other recipes.
func teraLiking(t dex.Type, sources []source) float64 {
	liking := habits().teras[t]
	if slices.ContainsFunc(sources, func(s source) bool { return slices.Contains(s.Teras, t) }) {
		liking += 0.1
	}
	return liking
}

// blend gives a probability to each of all: the options share most of it evenly, and the
// stray part goes by liking. With no options, all of it does.
func blend[T comparable](all, options []T, stray float64, liking func(T) float64) []float64 {
	if len(options) == 0 {
		stray = 1
	}
	chances := make([]float64, len(all))
	for i, x := range all {
		chances[i] = liking(x)
	}
	normalize(chances)
	for i, x := range all {
		chances[i] = stray*chances[i] + (1-stray)*share(options, x)
	}
	return chances
}

// share is the fraction of a list that x makes up.
func share[T comparable](list []T, x T) float64 {
	n := 0
	for _, y := range list {
		if y == x {
			n++
		}
	}
	return float64(n) / float64(max(len(list), 1))
}

func include[T comparable](list []T, more ...T) []T {
	for _, x := range more {
		if !slices.Contains(list, x) {
			list = append(list, x)
		}
	}
	return list
}

func sum(weights []float64) (total float64) {
	for _, w := range weights {
		total += w
	}
	return total
}

func normalize(weights []float64) {
	scale := 1 / sum(weights)
	for i := range weights {
		weights[i] *= scale
	}
}
