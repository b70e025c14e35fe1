package dex_test

import (
	"slices"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// The expected stats are those of Showdown's Battle.spreadModify.
func TestStatsAreShowdowns(t *testing.T) {
	perfect := dex.Stats{31, 31, 31, 31, 31, 31}
	for _, c := range []struct {
		species, nature string
		level           int
		evs, ivs, want  dex.Stats
	}{
		{"Garchomp", "Adamant", 78, dex.Stats{74, 190, 91, 48, 84, 23}, dex.Stats{24, 12, 30, 16, 23, 5}, dex.Stats{289, 278, 193, 135, 171, 171}},
		{"Great Tusk", "Jolly", 100, dex.Stats{0, 252, 4, 0, 0, 252}, perfect, dex.Stats{371, 361, 299, 127, 142, 300}},
		{"Blissey", "Bold", 100, dex.Stats{252, 0, 252, 0, 4, 0}, dex.Stats{31, 0, 31, 31, 31, 31}, dex.Stats{714, 22, 130, 186, 307, 146}},
		{"Dragapult", "Timid", 50, dex.Stats{0, 0, 0, 252, 4, 252}, perfect, dex.Stats{163, 126, 95, 152, 96, 213}},
		{"Pikachu", "Hardy", 5, dex.Stats{}, dex.Stats{}, dex.Stats{18, 10, 9, 10, 10, 14}},
	} {
		nature, _ := dex.NatureNamed(c.nature)
		set := dex.Set{Species: dex.SpeciesNamed(c.species), Level: c.level, Nature: nature, EVs: c.evs, IVs: c.ivs}
		if got := set.Stats(); got != c.want {
			t.Errorf("%s has %v, want %v", c.species, got, c.want)
		}
	}
}

func TestThereIsANatureForEachPairOfStats(t *testing.T) {
	natures, pairs := dex.AllNatures(), map[[2]dex.Stat]int{}
	for _, n := range natures {
		pairs[[2]dex.Stat{n.Plus, n.Minus}]++
	}
	if len(natures) != 25 || natures[0].Name != "Adamant" || natures[24].Name != "Timid" || len(pairs) != 21 || pairs[[2]dex.Stat{}] != 5 {
		t.Errorf("want 20 different natures and 5 neutral ones, in order: %v", natures)
	}
}

// resolved reports whether there are options, and none of them was an unknown name.
func resolved[T comparable](options []T) bool {
	var unknown T
	return len(options) > 0 && !slices.Contains(options, unknown)
}

func TestEveryFactorySetResolves(t *testing.T) {
	tiers := map[string]int{}
	var emptyHanded []string
	for i, s := range dex.FactorySets() {
		if tiers[s.Tier]++; s.Species == nil {
			t.Fatalf("set %d has no species", i)
		}
		ok := len(s.Items) > 0 && resolved(s.Abilities) && resolved(s.Natures) && resolved(s.Teras) && len(s.Moves) > 0 && len(s.Moves) <= 4
		for _, options := range s.Moves {
			ok = ok && resolved(options)
		}
		if slices.Contains(s.Items, 0) {
			emptyHanded = append(emptyHanded, s.Species.Name)
		}
		var effort int16
		for stat, ev := range s.EVs {
			effort += ev
			ok = ok && ev >= 0 && ev <= 252 && s.IVs[stat] >= 0 && s.IVs[stat] <= 31
		}
		if !ok || effort == 0 || effort > 510 || s.Weight < 1 || s.Weight > 100 {
			t.Errorf("set %d, of %s, is %+v", i, s.Species.Name, s)
		}
	}
	if len(tiers) != 6 || tiers["OU"] < 144 {
		t.Errorf("want six tiers, with at least 144 sets in OU: %v", tiers)
	}
	// An unknown item would read as none, which only these recipes offer.
	if want := []string{"Tornadus", "Tornadus", "Palossand"}; !slices.Equal(emptyHanded, want) {
		t.Errorf("%v may hold nothing, want %v", emptyHanded, want)
	}
}

func TestEveryRoleResolves(t *testing.T) {
	covered := map[string]bool{}
	for i, r := range dex.Roles() {
		if r.Species == nil {
			t.Fatalf("role %d has no species", i)
		}
		if covered[r.Species.Name] = true; r.Name == "" || !resolved(r.Moves) || !resolved(r.Abilities) || !resolved(r.Teras) {
			t.Errorf("role %d, of %s, is %+v", i, r.Species.Name, r)
		}
	}
	if !covered["Venusaur"] || !covered["Pecharunt"] || covered["Bulbasaur"] {
		t.Errorf("the %d species with roles are not the fully evolved ones", len(covered))
	}
}
