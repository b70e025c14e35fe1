package belief

import (
	"github.com/samuel/samuel/engine/pokemon/dex"
)

// A spread is how a set is trained.
type spread struct {
	nature   dex.Nature
	evs, ivs dex.Stats
}

func (sp spread) stats(species *dex.Species, level int) dex.Stats {
	set := dex.Set{Species: species, Level: level, Nature: sp.nature, EVs: sp.evs, IVs: sp.ivs}
	return set.Stats()
}

func spreadsOf(set *dex.FactorySet) (spreads []spread) {
	for _, nature := range set.Natures {
		spreads = append(spreads, spread{nature, set.EVs, set.IVs})
	}
	return spreads
}

// usualSpreads span what trainers do, closely enough that damage and speed fit one of them.
func usualSpreads() []spread {
	train := func(name string, evs ...int16) spread {
		nature, _ := dex.NatureNamed(name)
		return spread{nature, dex.Stats(evs), dex.Stats{31, 31, 31, 31, 31, 31}}
	}
	slowest := func(sp spread) spread {
		sp.ivs[dex.Spe] = 0
		return sp
	}
	return []spread{
		train("Jolly", 0, 252, 0, 0, 4, 252), train("Timid", 0, 0, 0, 252, 4, 252),
		train("Adamant", 0, 252, 0, 0, 4, 252), train("Modest", 0, 0, 0, 252, 4, 252),
		train("Adamant", 128, 252, 0, 0, 0, 128), train("Modest", 128, 0, 0, 252, 0, 128),
		train("Adamant", 252, 252, 0, 0, 4, 0), train("Modest", 252, 0, 0, 252, 4, 0),
		train("Jolly", 252, 4, 0, 0, 0, 252), train("Timid", 252, 0, 0, 4, 0, 252),
		train("Impish", 252, 0, 252, 0, 4, 0), train("Bold", 252, 0, 252, 0, 4, 0),
		train("Careful", 252, 0, 4, 0, 252, 0), train("Calm", 252, 0, 4, 0, 252, 0),
		train("Impish", 252, 0, 128, 0, 0, 128), train("Bold", 252, 0, 128, 0, 0, 128),
		slowest(train("Sassy", 252, 0, 128, 0, 128, 0)), slowest(train("Brave", 252, 252, 0, 0, 4, 0)),
		slowest(train("Quiet", 252, 0, 0, 252, 4, 0)),
		// A beginner's team may be trained evenly, or not at all.
		train("Serious", 84, 84, 84, 84, 84, 84), train("Serious", 0, 0, 0, 0, 0, 0),
	}
}

// fit is how readily a set of this style takes up a spread.
func (st style) fit(sp spread) float64 {
	used, unused := dex.Atk, dex.SpA
	if st.special {
		used, unused = unused, used
	}
	fit := 1.0
	if sp.nature.Minus == used || sp.evs[unused] > sp.evs[used]+64 {
		fit *= 0.03
	}
	if st.bulky != (sp.evs[dex.HP] > 200) {
		fit *= 0.2
	}
	if !st.bulky && sp.evs[used] < 128 {
		fit *= 0.5
	}
	if sp.ivs[dex.Spe] == 0 || sp.nature.Plus == sp.nature.Minus {
		fit *= 0.2
	}
	return fit
}
