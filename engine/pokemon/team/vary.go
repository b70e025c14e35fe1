package team

import (
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// A theme is a weather or a terrain: the ability that brings it, and the abilities, moves and items that gain from it.
type theme struct {
	bringer string
	gainers []string
}

func themes() []theme {
	return []theme{
		{"Drought", []string{"Protosynthesis", "Chlorophyll", "Solar Power", "Weather Ball"}},
		{"Drizzle", []string{"Swift Swim", "Hurricane", "Thunder", "Weather Ball", "Wave Crash"}},
		{"Sand Stream", []string{"Sand Rush", "Sand Force"}},
		{"Snow Warning", []string{"Slush Rush", "Blizzard", "Aurora Veil"}},
		{"Grassy Surge", []string{"Unburden", "Grassy Seed", "Grassy Glide"}},
		{"Psychic Surge", []string{"Expanding Force", "Psychic Seed"}},
	}
}

func mentions(r *dex.FactorySet, names ...string) bool {
	return slices.ContainsFunc(r.Abilities, func(id dex.AbilityID) bool { return slices.Contains(names, id.String()) }) ||
		slices.ContainsFunc(r.Items, func(id dex.ItemID) bool { return slices.Contains(names, id.String()) }) ||
		slices.ContainsFunc(slices.Concat(r.Moves...), func(id dex.MoveID) bool { return slices.Contains(names, id.String()) })
}

// A pantry is the factory sets, sorted for [Vary].
type pantry struct {
	usual, all []*dex.FactorySet
	// bringers and gainers are by theme.
	bringers, gainers [][]*dex.FactorySet
	// kin has all the sets of each species.
	kin map[*dex.Species][]*dex.FactorySet
}

var (
	stocked     pantry
	stockedOnce sync.Once
)

func stock() {
	p, all := &stocked, themes()
	p.bringers, p.gainers, p.kin = make([][]*dex.FactorySet, len(all)), make([][]*dex.FactorySet, len(all)), map[*dex.Species][]*dex.FactorySet{}
	for i := range dex.FactorySets() {
		r := &dex.FactorySets()[i]
		if p.all, p.kin[r.Species] = append(p.all, r), append(p.kin[r.Species], r); r.Tier == "OU" {
			p.usual = append(p.usual, r)
		}
		for n, t := range all {
			if mentions(r, t.bringer) {
				p.bringers[n] = append(p.bringers[n], r)
			} else if mentions(r, t.gainers...) {
				p.gainers[n] = append(p.gainers[n], r)
			}
		}
	}
}

// Vary makes up a team more loosely than [Compose], as people do: a fifth of its sets come from any tier, some teams are built
// round a weather or a terrain, and a set may borrow a part from another. So its moves may not be legal together.
func Vary(rng *rand.Rand) (team dex.Team) {
	stockedOnce.Do(stock)
	p := &stocked
	var wanted [][]*dex.FactorySet
	if n := rng.IntN(4 * len(p.bringers)); n < len(p.bringers) && len(p.bringers[n]) > 0 {
		wanted = [][]*dex.FactorySet{p.bringers[n], p.gainers[n], p.gainers[n]}
	}
	for tries := 0; len(team) < Size; tries++ {
		from := p.usual
		if tries < len(wanted) && len(wanted[tries]) > 0 {
			from = wanted[tries]
		} else if rng.IntN(5) == 0 {
			from = p.all
		}
		if r := pick(rng, from); !slices.ContainsFunc(team, func(s dex.Set) bool { return s.Species.Base == r.Species.Base }) {
			team = append(team, p.tinker(rng, follow(rng, *r)))
		}
	}
	rng.Shuffle(len(team), func(i, j int) { team[i], team[j] = team[j], team[i] })
	return team
}

// tinker may change a set's item, a move and its Tera type, or leave a move out.
func (p *pantry) tinker(rng *rand.Rand, set dex.Set) dex.Set {
	sometimes := func() bool { return rng.IntN(7) == 0 }
	if item := pick(rng, pick(rng, p.usual).Items); sometimes() && set.Species.Item == 0 && item.Data().BoundTo == "" {
		set.Item = item
	}
	if move := pick(rng, pick(rng, pick(rng, p.kin[set.Species]).Moves)); sometimes() && set.Moves[3] != 0 && !slices.Contains(set.Moves[:], move) {
		set.Moves[rng.IntN(len(set.Moves))] = move
	}
	if sometimes() && set.Species.Tera == dex.Typeless {
		set.Tera = pick(rng, pick(rng, p.usual).Teras)
	}
	if rng.IntN(20) == 0 && set.Moves[3] != 0 {
		set.Moves[rng.IntN(len(set.Moves))], set.Moves[3] = set.Moves[3], 0
	}
	return set
}
