package battle

import (
	"slices"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// defendingAbilities holds the abilities that work on what is done to their holder.
func defendingAbilities() map[string]trait {
	return merged(absorbingAbilities(), cushioningAbilities(), steadfastAbilities(), reactingAbilities())
}

func absorbingAbilities() map[string]trait {
	drink := func(f *fighter) bool { return f.heal(f.maxHP()/4, f.byAbility()) }
	feeding := func(t dex.Type, stat dex.Stat, stages int8) trait {
		return trait{absorbs: t, absorbed: func(f *fighter) bool { return f.raise(stat, stages) }}
	}
	return map[string]trait{
		"Water Absorb": {absorbs: dex.Water, absorbed: drink}, "Volt Absorb": {absorbs: dex.Electric, absorbed: drink},
		"Earth Eater":   {absorbs: dex.Ground, absorbed: drink},
		"Lightning Rod": feeding(dex.Electric, dex.SpA, 1), "Storm Drain": feeding(dex.Water, dex.SpA, 1),
		"Sap Sipper": feeding(dex.Grass, dex.Atk, 1), "Motor Drive": feeding(dex.Electric, dex.Spe, 1),
		"Well-Baked Body": feeding(dex.Fire, dex.Def, 2),
		"Bulletproof":     {repels: dex.Bullet}, "Soundproof": {repels: dex.Sound},
		"Levitate": {quirks: floats}, "Good as Gold": {quirks: goodAsGold}, "Magic Bounce": {quirks: bounces},
		"Dazzling": {quirks: dazzling}, "Queenly Majesty": {quirks: dazzling}, "Armor Tail": {quirks: dazzling},
		"Overcoat": {quirks: weatherproof | powderproof}, "Magic Guard": {quirks: magicGuard}, "Damp": {quirks: damp},
		"Wind Rider": {
			repels:   dex.Wind,
			absorbed: func(f *fighter) bool { return f.raise(dex.Atk, 1) },
			enter: func(f *fighter) {
				if f.side.Conditions[Tailwind] > 0 {
					f.raise(dex.Atk, 1)
				}
			},
		},
		"Flash Fire": {
			absorbs:  dex.Fire,
			absorbed: func(f *fighter) bool { return f.start(FlashFire, f, cause{}) },
			attack:   scaling(plusHalf, func(u *use) bool { return u.typ == dex.Fire && u.user.has(FlashFire) }),
		},
		"Dry Skin": {absorbs: dex.Water, absorbed: drink, foePower: scaling(5120, ofType(dex.Fire)), weather: func(f *fighter) {
			if f.sky() == Rain {
				f.heal(f.maxHP()/8, f.byAbility())
			} else if f.sky() == Sun {
				f.hurt(f.maxHP()/8, f.byAbility())
			}
		}},
	}
}

func cushioningAbilities() map[string]trait {
	filter := trait{foeDamage: scaling(threeQuarters, superEffective)}
	fresh := trait{foeDamage: scaling(halved, func(u *use) bool { return u.target.full() })}
	onDefense := func(u *use) bool { return u.defenseStat() == dex.Def }
	return map[string]trait{
		"Filter": filter, "Solid Rock": filter, "Prism Armor": filter, "Multiscale": fresh, "Shadow Shield": fresh,
		"Unaware": {quirks: unaware}, "Sturdy": {quirks: sturdy, repels: dex.OneHitKO},
		"Battle Armor": {quirks: noCriticals}, "Shell Armor": {quirks: noCriticals},
		"Heavy Metal": {quirks: heavy}, "Light Metal": {quirks: light},
		"Ice Scales":   {foeDamage: scaling(halved, special)},
		"Fur Coat":     {defense: scaling(doubled, onDefense)},
		"Marvel Scale": {defense: scaling(plusHalf, func(u *use) bool { return onDefense(u) && u.target.Status != dex.Healthy })},
		"Grass Pelt":   {defense: scaling(plusHalf, func(u *use) bool { return onDefense(u) && u.user.b.s.Terrain == GrassyTerrain })},
		"Tangled Feet": {foeAccuracy: scaling(halved, func(u *use) bool { return u.target.has(Confusion) })},
		"Wonder Skin":  {oddities: wonderSkin},
		"Thick Fat":    {foeAttack: scaling(halved, func(u *use) bool { return u.typ == dex.Fire || u.typ == dex.Ice })},
		"Heatproof":    {quirks: heatproof, foeAttack: scaling(halved, ofType(dex.Fire))},
		"Purifying Salt": {
			foeAttack: scaling(halved, ofType(dex.Ghost)),
			refuses:   func(*fighter, dex.Status) bool { return true },
		},
		"Water Bubble": {
			foeAttack: scaling(halved, ofType(dex.Fire)), attack: scaling(doubled, ofType(dex.Water)), refuses: immuneTo(dex.Burn).refuses,
		},
		"Fluffy": {foeDamage: func(u *use) factor {
			return doubled.onlyIf(u.typ == dex.Fire).and(halved.onlyIf(u.flags.Has(dex.Contact)))
		}},
		"Disguise": {quirks: disguise, update: func(f *fighter) {
			if f.unmasked {
				f.unmasked, f.Spent = false, true
				f.sayForme()
				f.hurt(f.maxHP()/8, cause{kind: "pokemon: ", name: "Mimikyu-Busted"})
			}
		}},
	}
}

func everyStat(*fighter, dex.Stat) bool { return true }

func onlyStat(kept dex.Stat) func(*fighter, dex.Stat) bool {
	return func(_ *fighter, stat dex.Stat) bool { return stat == kept }
}

func immuneTo(statuses ...dex.Status) trait {
	return trait{
		refuses: func(_ *fighter, status dex.Status) bool { return slices.Contains(statuses, status) },
		update: func(f *fighter) {
			if slices.Contains(statuses, f.Status) {
				f.cure(f.byAbility())
			}
		},
	}
}

// shakingOff keeps off Intimidate and some volatiles, and ends any that got through.
func shakingOff(volatiles ...Volatile) trait {
	t := trait{quirks: fearless, update: func(f *fighter) {
		for _, v := range volatiles {
			f.end(v)
		}
	}}
	for _, v := range volatiles {
		t.wards.Add(v)
	}
	return t
}

func steadfastAbilities() map[string]trait {
	exchange := immuneTo(dex.Burn)
	exchange.struck = stirredBy(ofType(dex.Fire), dex.Boosts{dex.Atk: 1}).struck
	return map[string]trait{
		"Clear Body": {keeps: everyStat}, "White Smoke": {keeps: everyStat}, "Full Metal Body": {keeps: everyStat},
		"Big Pecks": {keeps: onlyStat(dex.Def)}, "Hyper Cutter": {keeps: onlyStat(dex.Atk)},
		"Immunity": immuneTo(dex.Poison, dex.Toxic), "Limber": immuneTo(dex.Paralysis), "Water Veil": immuneTo(dex.Burn),
		"Insomnia": immuneTo(dex.Sleep), "Vital Spirit": immuneTo(dex.Sleep), "Sweet Veil": immuneTo(dex.Sleep),
		"Magma Armor": immuneTo(dex.Freeze), "Thermal Exchange": exchange,
		"Contrary": {quirks: contrary}, "Simple": {quirks: simple}, "Mirror Armor": {quirks: mirrorArmor},
		"Shield Dust": {quirks: shielded}, "Sticky Hold": {quirks: stickyHold}, "Suction Cups": {quirks: anchored},
		"Guard Dog": {quirks: guardDog | anchored}, "Aroma Veil": {wards: mental},
		"Inner Focus": {quirks: fearless, wards: 1 << Flinch}, "Own Tempo": shakingOff(Confusion),
		"Oblivious":   shakingOff(Taunt, Attract),
		"Comatose":    {oddities: comatose, enter: (*fighter).announce, refuses: func(*fighter, dex.Status) bool { return true }},
		"Steadfast":   {flinches: func(f *fighter) { f.raise(dex.Spe, 1) }},
		"Leaf Guard":  {refuses: func(f *fighter, _ dex.Status) bool { return f.sky() == Sun }},
		"Defiant":     {lowered: func(f *fighter) { f.raise(dex.Atk, 2) }},
		"Competitive": {lowered: func(f *fighter) { f.raise(dex.SpA, 2) }},
		"Flower Veil": {
			quirks:  willing,
			keeps:   func(f *fighter, _ dex.Stat) bool { return f.isA(dex.Grass) },
			refuses: func(f *fighter, _ dex.Status) bool { return f.isA(dex.Grass) },
		},
		"Synchronize": {afflicted: func(f *fighter) {
			if f.Status != dex.Sleep && f.Status != dex.Freeze {
				f.say("-activate", "ability: Synchronize")
				f.foe.afflict(f.Status, f, cause{})
			}
		}},
	}
}

// stirredBy changes the holder's stages after each hit that passes a test.
func stirredBy(test func(*use) bool, by dex.Boosts) trait {
	return trait{struck: func(u *use) {
		if test(u) {
			u.target.boost(by, u.target, u.target.byAbility())
		}
	}}
}

// enraged changes the holder's stages when an attack takes it to half its HP.
func enraged(by dex.Boosts) trait {
	return trait{
		struck: func(u *use) { u.target.seething = u.move.Hits[1] == 0 && u.hits == 0 && !u.sheer && u.target.HP > 0 },
		afterStruck: func(u *use) {
			t := u.target
			if t.seething = false; 2*int(t.HP) <= t.maxHP() && 2*(int(t.HP)+u.total) > t.maxHP() {
				t.boost(by, t, t.byAbility())
			}
		},
	}
}

// onTouch does something to an attacker that makes contact, so many times in ten.
func onTouch(tenths int, punish func(attacker, holder *fighter)) trait {
	return trait{struck: func(u *use) {
		if u.touches() && u.target.chance(Whim, tenths, 10) {
			punish(u.user, u.target)
		}
	}}
}

func reactingAbilities() map[string]trait {
	catching := func(status dex.Status) trait {
		return onTouch(3, func(a, h *fighter) { a.afflict(status, h, h.byAbility()) })
	}
	slowing := onTouch(10, func(a, h *fighter) { a.boost(dex.Boosts{dex.Spe: -1}, h, h.byAbility()) })
	rough := onTouch(10, func(a, h *fighter) { a.hurt(a.maxHP()/8, h.byAbility()) })
	rough.quirks = thorny
	nervous := stirredBy(func(u *use) bool { return u.typ == dex.Dark || u.typ == dex.Bug || u.typ == dex.Ghost }, dex.Boosts{dex.Spe: 1})
	nervous.quirks = rattled
	return map[string]trait{
		"Static": catching(dex.Paralysis), "Flame Body": catching(dex.Burn), "Poison Point": catching(dex.Poison),
		"Gooey": slowing, "Tangling Hair": slowing, "Rattled": nervous, "Liquid Ooze": {quirks: liquidOoze},
		"Stamina":          stirredBy(always, dex.Boosts{dex.Def: 1}),
		"Weak Armor":       stirredBy(physical, dex.Boosts{dex.Def: -1, dex.Spe: 2}),
		"Justified":        stirredBy(ofType(dex.Dark), dex.Boosts{dex.Atk: 1}),
		"Water Compaction": stirredBy(ofType(dex.Water), dex.Boosts{dex.Def: 2}),
		"Rough Skin":       rough,
		"Cute Charm":       onTouch(3, func(a, h *fighter) { a.start(Attract, h, h.byAbility()) }),
		"Effect Spore":     onTouch(10, releaseSpores),
		"Aftermath": onTouch(10, func(a, h *fighter) {
			if h.HP == 0 && !a.ability.is(damp) {
				a.hurt(a.maxHP()/4, h.byAbility())
			}
		}),
		"Cursed Body": {struck: func(u *use) {
			if !u.user.has(Disable) && !u.flags.Has(dex.Delayed) && u.id != struggle && u.target.chance(Whim, 3, 10) {
				u.user.start(Disable, u.target, u.target.byAbility())
			}
		}},
		"Toxic Debris": {struck: func(u *use) {
			if physical(u) && u.user.side.Conditions[ToxicSpikes] < 2 {
				u.target.say("-activate", "ability: Toxic Debris")
				u.user.lay(ToxicSpikes)
			}
		}},
		"Electromorphosis": {struck: func(u *use) { u.target.start(Charge, u.target, u.target.byAbility()) }},
		"Seed Sower":       {struck: func(u *use) { u.target.setTerrain(GrassyTerrain, u.target.byAbility()) }},
		"Sand Spit":        {struck: func(u *use) { u.target.setWeather(Sand, u.target.byAbility()) }},
		"Steam Engine":     stirredBy(func(u *use) bool { return u.typ == dex.Fire || u.typ == dex.Water }, dex.Boosts{dex.Spe: 6}),
		"Berserk":          enraged(dex.Boosts{dex.SpA: 1}),
		"Anger Shell":      enraged(dex.Boosts{dex.Atk: 1, dex.Def: -1, dex.SpA: 1, dex.SpD: -1, dex.Spe: 1}),
		"Pickpocket": {afterStruck: func(u *use) {
			if u.flags.Has(dex.Contact) && !u.target.dragged {
				u.target.steal(u.target.byAbility())
			}
		}},
		"Lingering Aroma": onTouch(10, func(a, h *fighter) {
			if a.Ability != h.Ability {
				a.gainAbility(h.Ability, h.byAbility())
			}
		}),
		"Anger Point": stirredBy(func(u *use) bool { return u.critical }, dex.Boosts{dex.Atk: 12}),
		"Wind Power": {oddities: windPower, struck: func(u *use) {
			if u.flags.Has(dex.Wind) {
				u.target.start(Charge, u.target, u.target.byAbility())
			}
		}},
		"Gulp Missile": {struck: spit, lunges: func(u *use) {
			if u.move.Name == "Surf" {
				gulp(u.user)
			}
		}},
	}
}

func releaseSpores(attacker, holder *fighter) {
	if attacker.isA(dex.Grass) || attacker.is(powderproof) {
		return
	}
	if roll := holder.pick(Whim, 100); roll < 30 {
		status := dex.Status(steps(roll, []int{21, 11}, int(dex.Poison), int(dex.Paralysis), int(dex.Sleep)))
		attacker.afflict(status, holder, holder.byAbility())
	}
}

func gulp(f *fighter) {
	if f.Ability.String() == "Gulp Missile" && f.Species.Name == "Cramorant" && !f.has(Gulping) && !f.has(Gorging) {
		catch := Gulping + Volatile(count(2*int(f.HP) <= f.maxHP()))
		f.Volatiles.Add(catch)
		f.sayWhat("-formechange", "Cramorant-", catch.String())
	}
}

func spit(u *use) {
	f, t := u.user, u.target
	if f.HP == 0 || f != t.foe || !t.has(Gulping) && !t.has(Gorging) {
		return
	}
	if f.hurt(f.maxHP()/4, t.byAbility()); t.has(Gulping) {
		f.boost(dex.Boosts{dex.Def: -1}, t, cause{})
	} else {
		f.afflict(dex.Paralysis, t, cause{})
	}
	t.Volatiles &^= 1<<Gulping | 1<<Gorging
	t.say("-formechange", "Cramorant")
}
