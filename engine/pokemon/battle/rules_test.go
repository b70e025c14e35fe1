package battle

import (
	"testing"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

func TestTheTablesNameWhatTheDexHas(t *testing.T) {
	for name, rule := range merged(attackingMoves(), statusMoves()) {
		if dex.MoveNamed(name).String() != name {
			t.Errorf("there is no move %q", name)
		}
		for attack := range rule.exposedTo {
			if dex.MoveNamed(attack).String() != attack {
				t.Errorf("%s is exposed to %q, which is no move", name, attack)
			}
		}
	}
	for name := range heldItems() {
		if dex.ItemNamed(name).String() != name {
			t.Errorf("there is no item %q", name)
		}
	}
	for name := range merged(attackingAbilities(), defendingAbilities(), fieldAbilities()) {
		if dex.AbilityNamed(name).String() != name {
			t.Errorf("there is no ability %q", name)
		}
	}
}

func TestEveryFactorySetIsSupported(t *testing.T) {
	loadRules()
	for _, set := range dex.FactorySets() {
		want := func(supported bool, name string) {
			if !supported {
				t.Errorf("%s in %s may have %s, which is not supported", set.Species.Name, set.Tier, name)
			}
		}
		for _, options := range set.Moves {
			for _, move := range options {
				want(techniques[move].supported, move.String())
			}
		}
		for _, item := range set.Items {
			want(itemTraits[item].supported, item.String())
		}
		for _, ability := range set.Abilities {
			want(abilityTraits[ability].supported, ability.String())
		}
	}
}
