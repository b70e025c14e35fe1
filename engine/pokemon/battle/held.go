package battle

import (
	"cmp"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

func (f *fighter) setAbility(id dex.AbilityID) {
	f.Ability = id
	f.b.bindAbilities()
}

func (f *fighter) setItem(id dex.ItemID) {
	if id == 0 && f.Item != 0 && f.ability.is(unburdens) {
		f.Volatiles.Add(Unburden)
	}
	f.Item, f.item = id, itemTraits[id]
}

// consume uses up its item, unless that is a berry and the foe is unnerving.
func (f *fighter) consume() bool {
	item, why := f.Item.Data(), f.byItem()
	switch {
	case f.HP == 0, item.Berry && f.foe.ability.is(unnerves):
		return false
	case item.Berry:
		f.say("-enditem", item.Name, "[eat]")
	default:
		f.say("-enditem", item.Name)
	}
	if f.eaten = 0; item.Berry {
		f.eaten = f.Item
	}
	f.setItem(0)
	if item.Boosts != (dex.Boosts{}) {
		f.boost(item.Boosts, f, why)
	}
	if item.Berry {
		f.run(f.ability.fed)
	}
	return true
}

// boundTo reports whether an item can be neither taken from it nor given to it.
func (f *fighter) boundTo(id dex.ItemID) bool {
	item := id.Data()
	return item.BoundTo == f.Species.Base || item.Name == "Booster Energy" && isParadox(f.Build.Ability)
}

func isParadox(id dex.AbilityID) bool {
	return id.String() == "Protosynthesis" || id.String() == "Quark Drive"
}

// yieldsItem reports whether it has an item that the foe, who is trying, can remove.
func (f *fighter) yieldsItem() bool {
	if f.Item != 0 && f.HP > 0 && f.shield().is(stickyHold) && f.Item.String() != "Sticky Barb" {
		f.say("-activate", "ability: Sticky Hold")
		return false
	}
	return f.Item != 0 && !f.boundTo(f.Item)
}

// steal takes the foe's item, if it can and has none.
func (f *fighter) steal(why cause) {
	if item := f.foe.Item; f.Item == 0 && f.HP > 0 && f.foe.yieldsItem() && !f.boundTo(item) {
		f.foe.setItem(0)
		f.setItem(item)
		why.of = f.foe
		f.foe.sayWhy(why, "-enditem", item.String(), "[silent]")
		f.sayWhy(why, "-item", item.String())
	}
}

// bindAbilities looks up both working abilities, since one may suppress the other.
func (b *Simulator) bindAbilities() {
	first, second := abilityTraits[b.s.Sides[0].Active.Ability], abilityTraits[b.s.Sides[1].Active.Ability]
	b.fighters[0].ability, b.fighters[1].ability = first.facing(second), second.facing(first)
}

// ownAbility is the ability with which it comes in.
func (p *Pokemon) ownAbility() dex.AbilityID {
	if p.Terastallized && p.Species.Base == "Ogerpon" {
		loadRules()
		return cmp.Or(aspects[p.Tera], p.Ability)
	}
	return p.Ability
}
