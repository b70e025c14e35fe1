package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

func breakScreens(u *use) { u.target.clearAll(Reflect, AuroraVeil, cause{}) }

func scattering(c Condition) technique {
	return technique{after: func(u *use) {
		if !u.sheer {
			u.target.lay(c)
		}
	}}
}

// spending uses up one of the user's types.
func spending(t dex.Type) technique {
	return technique{
		try: func(u *use) bool { return u.user.isA(t) },
		after: func(u *use) {
			f := u.user
			for i := range f.Types {
				if f.Types[i] == t && !f.Terastallized {
					f.Types[i] = dex.Typeless
					f.sayWhat("-start", "typechange|???/", f.Types[1-i].String())
				}
			}
		},
	}
}

func movesWithAftermath() map[string]technique {
	spin := technique{after: func(u *use) {
		if f := u.user; !u.sheer {
			f.end(LeechSeed)
			f.end(Bound)
			f.clearAll(StealthRock, StickyWeb, cause{kind: "move: ", name: u.move.Name, of: f})
		}
	}}
	thief := technique{after: func(u *use) {
		if !u.substitute {
			u.user.steal(byMove(u.move.Name))
		}
	}}
	oneOf := func(statuses ...dex.Status) technique {
		return technique{secondary: func(u *use) { u.afflict(statuses[u.user.pick(Whim, len(statuses))], u.target) }}
	}
	starting := func(v Volatile) technique {
		return technique{secondary: func(u *use) { u.target.start(v, u.user, cause{}) }}
	}
	return map[string]technique{
		"Rapid Spin": spin, "Mortal Spin": spin, "Thief": thief, "Covet": thief,
		"Ceaseless Edge": scattering(Spikes), "Stone Axe": scattering(StealthRock),
		"Double Shock": spending(dex.Electric),
		"Brick Break":  {before: breakScreens}, "Psychic Fangs": {before: breakScreens},
		"Raging Bull": {prepare: takeFormeType("Tauros"), before: breakScreens},
		"Tri Attack":  oneOf(dex.Burn, dex.Paralysis, dex.Freeze), "Dire Claw": oneOf(dex.Poison, dex.Paralysis, dex.Sleep),
		"Throat Chop": starting(ThroatChop), "Spirit Shackle": starting(Trapped),
		"Eerie Spell": {secondary: func(u *use) { u.spite(3) }},
		"Jaw Lock": {hit: func(u *use) bool {
			u.user.start(Trapped, u.target, cause{})
			return u.target.start(Trapped, u.user, cause{})
		}},
		"Relic Song": {finish: func(u *use) {
			if f := u.user; f.Species.Name == "Meloetta" && f.side.copied == nil {
				f.changeForme("Meloetta-Pirouette", false)
			} else if f.Species.Base == "Meloetta" && f.side.copied == nil {
				f.changeForme("Meloetta", false)
			}
		}},
		"Steel Roller": {
			try:   func(u *use) bool { return u.user.b.s.Terrain != Bare },
			after: func(u *use) { u.user.setTerrain(Bare, cause{}) },
		},
		"Chloroblast": {after: func(u *use) {
			if f := u.user; !f.ability.is(rockHead) {
				f.hurt((f.maxHP()+1)/2, cause{name: "Recoil"})
			}
		}},
		"Fell Stinger": {after: func(u *use) {
			if u.target.HP == 0 && u.target.side.Left() > 0 {
				u.user.boost(dex.Boosts{dex.Atk: 3}, u.user, cause{})
			}
		}},
		"Ice Spinner": {after: func(u *use) { u.user.setTerrain(Bare, cause{}) }},
		"Alluring Voice": {secondary: func(u *use) {
			if u.target.raised {
				u.target.start(Confusion, u.user, cause{})
			}
		}},
		"Burning Jealousy": {secondary: func(u *use) {
			if u.target.raised {
				u.afflict(dex.Burn, u.target)
			}
		}},
		"Sparkling Aria": {secondary: func(u *use) {
			if u.target.Status == dex.Burn {
				u.target.cure(cause{})
			}
		}},
		"Clear Smog": {hit: func(u *use) bool {
			u.target.Boosts = dex.Boosts{}
			u.target.say("-clearboost")
			return true
		}},
		"Knock Off": {
			boost: func(u *use) factor { return plusHalf.onlyIf(u.target.Item != 0 && !u.target.boundTo(u.target.Item)) },
			after: func(u *use) {
				if t := u.target; !u.substitute && t.yieldsItem() {
					t.sayWhy(cause{kind: "move: ", name: "Knock Off", of: u.user}, "-enditem", t.Item.String())
					t.setItem(0)
				}
			},
		},
	}
}
