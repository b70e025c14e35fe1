package battle

import (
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

func berries() map[string]trait {
	hungry := func(f *fighter) bool { return 2*int(f.HP) <= f.maxHP() && !f.has(HealBlock) && !f.seething }
	raising := func(stat dex.Stat) func(*fighter, cause) {
		return func(f *fighter, why cause) {
			var by dex.Boosts
			by[stat] = 1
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
	return map[string]trait{
		"Sitrus Berry": ripe(hungry, func(f *fighter, why cause) { f.heal(f.maxHP()/4, why) }),
		"Oran Berry":   ripe(hungry, func(f *fighter, why cause) { f.heal(10, why) }),
		"Liechi Berry": ripe(inPinch, raising(dex.Atk)), "Ganlon Berry": ripe(inPinch, raising(dex.Def)),
		"Petaya Berry": ripe(inPinch, raising(dex.SpA)), "Apicot Berry": ripe(inPinch, raising(dex.SpD)),
		"Salac Berry": ripe(inPinch, raising(dex.Spe)),
		"Kee Berry":   bracing(physical, dex.Def), "Maranga Berry": bracing(special, dex.SpD),
		"Chesto Berry": curing(dex.Sleep), "Cheri Berry": curing(dex.Paralysis), "Rawst Berry": curing(dex.Burn),
		"Pecha Berry": curing(dex.Poison, dex.Toxic), "Aspear Berry": curing(dex.Freeze),
		"Persim Berry": ripe(func(f *fighter) bool { return f.has(Confusion) }, func(f *fighter, _ cause) { f.end(Confusion) }),
		"Lum Berry":    lum,
		"Custap Berry": {haste: func(f *fighter) int8 {
			if !inPinch(f) || !f.consume() {
				return 0
			}
			f.say("-activate", "item: Custap Berry", "[consumed]")
			return 1
		}},
	}
}
