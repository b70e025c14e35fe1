package dex_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// chart is the games' table from the attacker's side; the data has it from the defender's.
var chart = map[string]struct{ double, half, none string }{
	"Normal":   {"", "Rock Steel", "Ghost"},
	"Fire":     {"Grass Ice Bug Steel", "Fire Water Rock Dragon", ""},
	"Water":    {"Fire Ground Rock", "Water Grass Dragon", ""},
	"Electric": {"Water Flying", "Electric Grass Dragon", "Ground"},
	"Grass":    {"Water Ground Rock", "Fire Grass Poison Flying Bug Dragon Steel", ""},
	"Ice":      {"Grass Ground Flying Dragon", "Fire Water Ice Steel", ""},
	"Fighting": {"Normal Ice Rock Dark Steel", "Poison Flying Psychic Bug Fairy", "Ghost"},
	"Poison":   {"Grass Fairy", "Poison Ground Rock Ghost", "Steel"},
	"Ground":   {"Fire Electric Poison Rock Steel", "Grass Bug", "Flying"},
	"Flying":   {"Grass Fighting Bug", "Electric Rock Steel", ""},
	"Psychic":  {"Fighting Poison", "Psychic Steel", "Dark"},
	"Bug":      {"Grass Psychic Dark", "Fire Fighting Poison Flying Ghost Steel Fairy", ""},
	"Rock":     {"Fire Ice Flying Bug", "Fighting Ground Steel", ""},
	"Ghost":    {"Psychic Ghost", "Dark", "Normal"},
	"Dragon":   {"Dragon", "Steel", "Fairy"},
	"Dark":     {"Psychic Ghost", "Fighting Dark Fairy", ""},
	"Steel":    {"Ice Rock Fairy", "Fire Water Electric Steel", ""},
	"Fairy":    {"Fighting Dragon Dark", "Fire Poison Steel", ""},
}

func multiplier(attack, defender dex.Type) float64 {
	row := chart[attack.String()]
	for factor, names := range map[float64]string{2: row.double, 0.5: row.half, 0: row.none} {
		if slices.Contains(strings.Fields(names), defender.String()) {
			return factor
		}
	}
	return 1
}

func TestTheTypeChartIsTheGames(t *testing.T) {
	for attack := range dex.TypeCount {
		if got := dex.TypeNamed(strings.ToLower(attack.String())); got != attack {
			t.Errorf("%s is read as %s", attack, got)
		}
		for first := range dex.TypeCount {
			for second := range dex.TypeCount {
				defender, want := dex.Types{first, second}, multiplier(attack, first)*multiplier(attack, second)
				if got := attack.Against(defender); got != want || attack.Misses(defender) != (want == 0) {
					t.Errorf("%s against %s is %v, want %v", attack, defender, got, want)
				}
				if got := attack.Doublings(defender); want > 0 && math.Ldexp(1, got) != want {
					t.Errorf("%s against %s doubles %d times, to give %v", attack, defender, got, want)
				}
			}
		}
	}
}

func TestAnImmunityNeitherDoublesNorHalves(t *testing.T) {
	skarmory := dex.SpeciesNamed("Skarmory").Types
	if got := dex.Ground.Doublings(skarmory); got != 1 || !skarmory.Has(dex.Flying) || skarmory.Has(dex.Ground) {
		t.Errorf("Ground doubles %d times against %s", got, skarmory)
	}
}
