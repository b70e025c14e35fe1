package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// itemMoves holds the moves that use, trade or destroy an item.
func itemMoves() map[string]technique {
	trick := technique{affects: func(u *use) bool { return !u.target.shield().is(stickyHold) }, hit: swapItems}
	return map[string]technique{
		"Trick": trick, "Switcheroo": trick, "Bug Bite": {hit: eatFoesBerry}, "Pluck": {hit: eatFoesBerry},
		"Belch": {try: func(u *use) bool { return u.user.fed }},
		"Fling": {
			prepare: func(u *use) { u.given = u.user.Item.Data().FlingPower },
			try: func(u *use) bool {
				f := u.user
				f.flinging = u.given > 0 && f.b.s.MagicRoom == 0 && !f.ability.has(clumsy) && !f.boundTo(f.Item)
				return f.flinging
			},
			hit: landItem,
		},
		"Incinerate": {hit: func(u *use) bool {
			t, item := u.target, u.target.Item.Data()
			if !item.Berry && item.Name != "Normal Gem" || !t.yieldsItem() {
				return false
			}
			t.sayWhy(byMove(u.move.Name), "-enditem", item.Name)
			t.setItem(0)
			return true
		}},
		"Recycle": {hit: func(u *use) bool {
			f := u.user
			if f.Item != 0 || f.used == 0 {
				return false
			}
			f.regain(f, byMove(u.move.Name))
			return true
		}},
		"Stuff Cheeks": {
			try: func(u *use) bool { return u.user.Item.Data().Berry },
			hit: func(u *use) bool { return u.user.boost(dex.Boosts{dex.Def: 2}, u.user, cause{}) && u.user.gobble() },
		},
		"Teatime": {hit: func(u *use) bool {
			f, foe := u.user, u.user.foe
			invited := !foe.hidden() && !foe.shield().is(goodAsGold)
			ate := f.gobble()
			u.blocked = true
			return invited && foe.gobble() || ate
		}},
	}
}

// gobble eats its berry whether or not it needs it, and says whether it had one.
func (f *fighter) gobble() bool {
	berry := f.Item
	if f.HP == 0 || !berry.Data().Berry {
		return false
	}
	f.useUp()
	f.taste(berry)
	return true
}

func eatFoesBerry(u *use) bool {
	f, t, berry := u.user, u.target, u.target.Item
	if f.HP == 0 || !berry.Data().Berry || !t.yieldsItem() {
		return false
	}
	t.sayWhy(cause{name: "stealeat", of: f}, "-enditem", berry.String())
	t.setItem(0)
	f.taste(berry)
	f.savour(0)
	return true
}

// landItem is what a flung item does to its target.
func landItem(u *use) bool {
	f, t, item := u.user, u.target, u.user.Item.Data()
	if t.taste(f.Item); item.Berry && t.HP > 0 {
		t.savour(f.Item)
	}
	if !t.is(shielded) && item.Flung.Status != dex.Healthy {
		u.afflict(item.Flung.Status, t)
	}
	if !t.is(shielded) && item.Flung.Volatile != "" {
		t.start(Flinch, f, cause{})
	}
	return true
}

// letGo parts it from the item that it has flung, whether or not that hit.
func (f *fighter) letGo() {
	if f.flinging = false; f.Item == 0 {
		return
	}
	if f.ability.has(chewsCud) && f.Item.Data().Berry {
		f.cud, f.cudTurns = f.Item, 2
	}
	f.sayWhy(byMove("Fling"), "-enditem", f.Item.String())
	f.used, f.spent = f.Item, true
	f.setItem(0)
}

func swapItems(u *use) bool {
	f, t := u.user, u.target
	mine, theirs := f.Item, t.Item
	if mine|theirs == 0 || f.boundTo(mine) || f.boundTo(theirs) || t.boundTo(mine) || t.boundTo(theirs) {
		return false
	}
	f.sayWhy(cause{of: t}, "-activate", "move: Trick")
	receive := func(p *fighter, given, lost dex.ItemID) {
		p.setItem(given)
		if p.Choice = 0; given == 0 {
			p.sayWhy(byMove(u.move.Name), "-enditem", lost.String(), "[silent]")
		} else {
			p.sayWhy(byMove(u.move.Name), "-item", given.String())
		}
	}
	receive(t, mine, theirs)
	receive(f, theirs, mine)
	t.run(t.item.field)
	f.run(f.item.field)
	return true
}
