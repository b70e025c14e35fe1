package battle

import (
	"math"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// ripe makes a berry that its holder eats as soon as it needs it.
func ripe(needed func(*fighter) bool, eat func(*fighter, cause)) trait {
	return trait{eat: eat, update: func(f *fighter) {
		if !needed(f) {
			return
		}
		if why := f.byItem(); f.consume() {
			eat(f, why)
		}
	}}
}

func curing(statuses ...dex.Status) trait {
	ailing := func(f *fighter) bool { return slices.Contains(statuses, f.Status) }
	return ripe(ailing, func(f *fighter, _ cause) {
		if ailing(f) {
			f.cure(cause{})
		}
	})
}

// inPinch reports whether it is down to a quarter of its HP, or with Gluttony to half.
func inPinch(f *fighter) bool { return int(f.HP)*4>>count(f.ability.is(gluttony)) <= f.maxHP() }

// ripeness multiplies what a berry does for it.
func (f *fighter) ripeness() int { return 1 + count(f.ability.has(ripens)) }

// flavoured heals a third, and confuses a Pokémon whose nature lowers a stat.
func flavoured(disliked dex.Stat) trait {
	return ripe(func(f *fighter) bool { return inPinch(f) && !f.has(HealBlock) && !f.seething }, func(f *fighter, why cause) {
		if f.heal(f.maxHP()/3*f.ripeness(), why); f.set != nil && f.set.Nature.Minus == disliked {
			f.start(Confusion, f, cause{})
		}
	})
}

// prickly hurts an attacker, even one that has knocked the holder out.
func prickly(test func(*use) bool) trait {
	return trait{struck: func(u *use) {
		f, t, why := u.user, u.target, u.target.byItem()
		if why.of = t; test(u) && f == t.foe && f.HP > 0 && !f.ability.is(magicGuard) && !f.ability.is(unnerves) {
			t.useUp()
			f.hurt(f.maxHP()/(8/t.ripeness()), why)
		}
	}}
}

// lacksPP returns the first place whose move has fewer PP than so many, and than it can hold, or -1.
func (f *fighter) lacksPP(enough int) int {
	for place, id := range f.Moves {
		if int(f.PP[place]) < min(enough, id.Data().PP) {
			return place
		}
	}
	return -1
}

func restorePP(f *fighter, _ cause) {
	place := f.lacksPP(1)
	if place < 0 {
		place = f.lacksPP(math.MaxInt)
	}
	if place >= 0 {
		move := f.Moves[place].Data()
		f.PP[place] = uint8(min(int(f.PP[place])+10*f.ripeness(), move.PP))
		f.say("-activate", "item: Leppa Berry", move.Name, "[consumed]")
	}
}

func berries() map[string]trait {
	hungry := func(f *fighter) bool { return 2*int(f.HP) <= f.maxHP() && !f.has(HealBlock) && !f.seething }
	raising := func(stat dex.Stat) func(*fighter, cause) {
		return func(f *fighter, why cause) {
			var by dex.Boosts
			by[stat] = int8(f.ripeness())
			f.boost(by, f, why)
		}
	}
	bracing := func(test func(*use) bool, stat dex.Stat) trait {
		eat := raising(stat)
		return trait{eat: eat, afterStruck: func(u *use) {
			if why := u.target.byItem(); test(u) && u.target.consume() {
				eat(u.target, why)
			}
		}}
	}
	lum := ripe(func(f *fighter) bool { return f.Status != dex.Healthy || f.has(Confusion) }, func(f *fighter, _ cause) {
		f.cure(cause{})
		f.end(Confusion)
	})
	lum.quirks = prompt
	micle := ripe(inPinch, func(f *fighter, _ cause) { f.start(Micle, f, cause{}) })
	return map[string]trait{
		"Sitrus Berry": ripe(hungry, func(f *fighter, why cause) { f.heal(f.maxHP()/4*f.ripeness(), why) }),
		"Oran Berry":   ripe(hungry, func(f *fighter, why cause) { f.heal(10*f.ripeness(), why) }),
		"Liechi Berry": ripe(inPinch, raising(dex.Atk)), "Ganlon Berry": ripe(inPinch, raising(dex.Def)),
		"Petaya Berry": ripe(inPinch, raising(dex.SpA)), "Apicot Berry": ripe(inPinch, raising(dex.SpD)),
		"Salac Berry": ripe(inPinch, raising(dex.Spe)),
		"Kee Berry":   bracing(physical, dex.Def), "Maranga Berry": bracing(special, dex.SpD),
		"Chesto Berry": curing(dex.Sleep), "Cheri Berry": curing(dex.Paralysis), "Rawst Berry": curing(dex.Burn),
		"Pecha Berry": curing(dex.Poison, dex.Toxic), "Aspear Berry": curing(dex.Freeze),
		"Persim Berry": ripe(func(f *fighter) bool { return f.has(Confusion) }, func(f *fighter, _ cause) { f.end(Confusion) }),
		"Lum Berry":    lum,
		"Figy Berry":   flavoured(dex.Atk), "Iapapa Berry": flavoured(dex.Def), "Wiki Berry": flavoured(dex.SpA),
		"Aguav Berry": flavoured(dex.SpD), "Mago Berry": flavoured(dex.Spe),
		"Jaboca Berry": prickly(physical), "Rowap Berry": prickly(special),
		"Pomeg Berry": {}, "Kelpsy Berry": {}, "Qualot Berry": {}, "Hondew Berry": {}, "Grepa Berry": {}, "Tamato Berry": {},
		"Lansat Berry": ripe(inPinch, func(f *fighter, _ cause) { f.start(FocusEnergy, f, cause{}) }),
		"Starf Berry":  ripe(inPinch, func(f *fighter, why cause) { f.raiseAny(dex.Spe, why) }),
		"Leppa Berry":  ripe(func(f *fighter) bool { return f.lacksPP(1) >= 0 }, restorePP),
		"Micle Berry":  {eat: micle.eat, lateUpkeep: micle.update},
		"Enigma Berry": {struck: func(u *use) {
			if t, why := u.target, u.target.byItem(); u.doublings > 0 && !t.has(HealBlock) && t.consume() {
				t.heal(t.maxHP()/4*t.ripeness(), why)
			}
		}},
		"Custap Berry": {haste: func(f *fighter) int8 {
			if !inPinch(f) || !f.consume() {
				return 0
			}
			f.say("-activate", "item: Custap Berry", "[consumed]")
			return 1
		}},
	}
}
