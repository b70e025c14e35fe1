package dex_test

import (
	"encoding/json"
	"errors"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// showdownsChart returns the multiplier that Showdown gives one type against another.
func showdownsChart(t *testing.T) func(attack, defender dex.Type) float64 {
	var records []struct {
		Name  string
		Taken map[string]int
	}
	data, err := os.ReadFile("testdata/types.json")
	if err := errors.Join(err, json.Unmarshal(data, &records)); err != nil {
		t.Fatal(err)
	}
	taken := map[string]map[string]int{}
	for _, r := range records {
		taken[r.Name] = r.Taken
	}
	return func(attack, defender dex.Type) float64 {
		return [...]float64{1, 2, 0.5, 0}[taken[defender.String()][attack.String()]]
	}
}

func TestTheTypeChartIsShowdowns(t *testing.T) {
	multiplier := showdownsChart(t)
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
