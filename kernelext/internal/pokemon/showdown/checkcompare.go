package showdown

import (
	"fmt"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
)

// A Difference is one thing on which the model and Showdown part ways, in the words of the model's code.
type Difference struct {
	What     string `json:"what"`
	Model    string `json:"model"`
	Showdown string `json:"showdown"`
}

type differences []Difference

// actions is a set of actions that prints as a list.
type actions battle.Mask

func (a actions) String() string { return fmt.Sprintf("%d", slices.Collect(battle.Mask(a).All())) }

func compare[T comparable](d *differences, whose, what string, model, showdown T) {
	if model != showdown {
		*d = append(*d, Difference{whose + what, fmt.Sprint(model), fmt.Sprint(showdown)})
	}
}

// compareStates lists how the model's state departs from Showdown's, which is in truth as far as it can be put in the model's terms.
func compareStates(model, truth *battle.State, snap *snapshot) (d differences) {
	compare(&d, "", "Phase", model.Phase, truth.Phase)
	compare(&d, "", "Winner", model.Winner, truth.Winner)
	compare(&d, "", "Field", model.Field, truth.Field)
	for n, seat := range []string{"p1 ", "p2 "} {
		ours, theirs := &model.Sides[n], &truth.Sides[n]
		for i := range ours.Size {
			d.compareMembers(seat+ours.Team[i].Species.Name+" ", &ours.Team[i], &theirs.Team[i])
		}
		compare(&d, seat, "Slot", ours.Active.Slot, theirs.Active.Slot)
		if theirs.Out().HP > 0 {
			d.compareActive(seat, &ours.Active, &theirs.Active)
			compare(&d, seat, "Stats", ours.Out().Stats, snap.Sides[n].Out.Stats)
		}
		for c := range battle.ConditionCount {
			if truth.Phase == battle.Over && c >= battle.Wish { // their counts cannot be told from a turn left half done
				break
			}
			compare(&d, seat, c.String(), ours.Conditions[c], theirs.Conditions[c])
		}
		compare(&d, seat, "Legal", actions(model.Legal(n)), actions(snap.Sides[n].Legal))
	}
	return d
}

func (d *differences) compareMembers(name string, ours, theirs *battle.Pokemon) {
	compare(d, name, "HP", ours.HP, theirs.HP)
	compare(d, name, "Status", ours.Status, theirs.Status)
	compare(d, name, "Sleep", ours.Sleep, theirs.Sleep)
	compare(d, name, "Item", ours.Item, theirs.Item)
	compare(d, name, "PP", ours.PP, theirs.PP)
	compare(d, name, "Terastallized", ours.Terastallized, theirs.Terastallized)
}

func (d *differences) compareActive(seat string, ours, theirs *battle.Active) {
	for stat := dex.Atk; stat <= dex.Evasion; stat++ {
		compare(d, seat, stat.String(), ours.Boosts[stat], theirs.Boosts[stat])
	}
	compare(d, seat, "Types", ours.Types, theirs.Types)
	compare(d, seat, "Ability", ours.Ability, theirs.Ability)
	compare(d, seat, "SubstituteHP", ours.SubstituteHP, theirs.SubstituteHP)
	for v := range battle.Protect {
		compare(d, seat, v.String(), ours.Volatiles.Has(v), theirs.Volatiles.Has(v))
	}
}
