package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

func (f *fighter) setItem(id dex.ItemID) {
	if id == 0 && f.Item != 0 && f.ability.is(unburdens) {
		f.Volatiles.Add(Unburden)
	}
	f.Item = id
	f.b.bindTraits()
}

// itemOf returns the working item of a side's Pokémon, which has that ability.
func (s *State) itemOf(n int, ability *trait) *trait {
	item := itemTraits[s.Sides[n].Out().Item]
	if s.MagicRoom > 0 || ability.has(clumsy) && !item.has(handy) {
		return &noTrait
	}
	return item
}

// consume uses up its item, unless that is a berry and the foe is unnerving.
func (f *fighter) consume() bool {
	if f.HP == 0 || f.Item.Data().Berry && f.foe.ability.is(unnerves) {
		return false
	}
	f.useUp()
	return true
}

// useUp is [fighter.consume] with nothing in its way. What a berry does is left to the caller.
func (f *fighter) useUp() {
	item, why := f.Item.Data(), f.byItem()
	if item.Berry {
		f.say("-enditem", item.Name, "[eat]")
	} else {
		f.say("-enditem", item.Name)
	}
	f.used, f.spent = f.Item, true
	f.setItem(0)
	if item.Boosts != (dex.Boosts{}) {
		f.boost(item.Boosts, f, why)
	}
	if item.Berry {
		f.savour(f.used)
	}
}

// savour is what follows from eating any berry. Cud is the one that it may chew again, or zero.
func (f *fighter) savour(cud dex.ItemID) {
	if f.fed = true; f.ability.has(chewsCud) && cud != 0 {
		f.cud, f.cudTurns = cud, uint8(2-count(f.b.late))
	}
	f.run(f.ability.fed)
}

// taste gives it what a berry or a herb does, though it may not hold that.
func (f *fighter) taste(item dex.ItemID) {
	if eat := itemTraits[item].eat; eat != nil && f.HP > 0 && f.b.s.MagicRoom == 0 && !f.ability.has(clumsy) {
		eat(f, cause{kind: "item: ", name: item.String()})
	}
}

// regain gives it an item that had been used up.
func (f *fighter) regain(from *fighter, why cause) {
	f.setItem(from.used)
	from.used = 0
	f.sayWhy(why, "-item", f.Item.String())
	f.run(f.item.field)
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
		f.run(f.item.field)
	}
}
