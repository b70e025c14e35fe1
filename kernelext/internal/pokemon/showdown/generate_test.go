package showdown_test

import (
	"slices"
	"testing"

	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown/showdowntest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

func TestTheModelKnowsAllThatIsLegal(t *testing.T) {
	testtool.Long(t)
	g, err := showdowntest.Need(t).Generate(t.Context(), *checkedSeed, showdown.Covering)
	if err != nil {
		t.Fatal(err)
	}
	used := map[string]bool{}
	for _, set := range slices.Concat(g.Teams...) {
		if used["item "+set.Item.String()], used["ability "+set.Ability.String()] = true, true; !supported(set) {
			t.Errorf("the model does not know all of %v", set)
		}
		for _, move := range set.Moves {
			used["move "+move.String()] = true
		}
	}
	for kind, names := range map[string][]string{"move ": g.Moves, "item ": g.Items, "ability ": g.Abilities} {
		t.Logf("%d legal of the kind %s", len(names), kind)
		if unused := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return used[kind+name] }); len(unused) > 0 || len(names) < 200 {
			t.Errorf("of %d, no team has the %s%v", len(names), kind, unused)
		}
	}
	c := conform(t, showdown.Check{Games: showdown.Covering / 2, Seed: *checkedSeed, Deal: g.InTurn()})
	if c.Unsupported > 0 || c.Agreeing*1000 < c.Turns*995 {
		t.Errorf("%d of %d turns agree; unsupported: %v", c.Agreeing, c.Turns, c.Unknown)
	}
}
