package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// fieldAbilities holds the abilities that work on entering, on leaving, or with the field.
func fieldAbilities() map[string]trait {
	all := merged(enteringAbilities(), weatherAbilities(), lastingAbilities())
	for _, mask := range masks() {
		all[mask.ability] = trait{enter: func(f *fighter) { f.raise(mask.stat, 1) }}
	}
	return all
}

// A mask is what one of Ogerpon's formes gains by Terastallizing.
type mask struct {
	ability string
	tera    dex.Type
	stat    dex.Stat
}

func masks() [4]mask {
	return [...]mask{
		{"Embody Aspect (Teal)", dex.Grass, dex.Spe}, {"Embody Aspect (Wellspring)", dex.Water, dex.SpD},
		{"Embody Aspect (Hearthflame)", dex.Fire, dex.Atk}, {"Embody Aspect (Cornerstone)", dex.Rock, dex.Def},
	}
}

func enteringAbilities() map[string]trait {
	once := func(stat dex.Stat) trait {
		return trait{enter: func(f *fighter) {
			if !f.Spent {
				f.Spent = true
				f.raise(stat, 1)
			}
		}}
	}
	// ruining lowers a stat of everyone who lacks the same ability.
	ruining := func(stat dex.Stat) modifier {
		return scaling(threeQuarters, func(u *use) bool {
			return (u.attackStat() == stat || u.defenseStat() == stat) && u.user.ability != u.target.ability
		})
	}
	announce := (*fighter).announce
	return map[string]trait{
		"Dauntless Shield": once(dex.Def), "Intrepid Sword": once(dex.Atk), "Intimidate": {enter: intimidate},
		"Pressure": {quirks: pressure, enter: announce}, "Unnerve": {quirks: unnerves, enter: announce},
		"Neutralizing Gas": {quirks: neutralizes, enter: announce},
		"Tablets of Ruin":  {enter: announce, foeAttack: ruining(dex.Atk)}, "Vessel of Ruin": {enter: announce, foeAttack: ruining(dex.SpA)},
		"Sword of Ruin": {enter: announce, foeDefense: ruining(dex.Def)}, "Beads of Ruin": {enter: announce, foeDefense: ruining(dex.SpD)},
		"Illusion": {quirks: illusory},
		"Imposter": {enter: func(f *fighter) {
			if f.Turns == 0 {
				f.transform(f.byAbility())
			}
		}},
		"Forewarn": {enter: forewarn},
		"Supersweet Syrup": {enter: func(f *fighter) {
			if f.Spent {
				return
			}
			f.Spent = true
			if f.announce(); !f.foe.has(Substitute) {
				f.foe.boost(dex.Boosts{dex.Evasion: -1}, f, cause{})
			}
		}},
		"Trace": {enter: trace, update: trace},
		"Download": {enter: func(f *fighter) {
			switch foe := f.foe; {
			case foe.HP == 0:
			case foe.rated(dex.Def) >= foe.rated(dex.SpD):
				f.raise(dex.SpA, 1)
			default:
				f.raise(dex.Atk, 1)
			}
		}},
		"Frisk": {enter: func(f *fighter) {
			if f.foe.HP > 0 && f.foe.Item != 0 {
				f.foe.sayWhy(f.byAbility(), "-item", f.foe.Item.String())
			}
		}},
		"Regenerator":  {leave: func(f *fighter) { f.restore(f.maxHP() / 3) }},
		"Natural Cure": {leave: func(f *fighter) { f.cure(f.byAbility()) }},
	}
}

func intimidate(f *fighter) {
	foe := f.foe
	roused := foe.item.has(adrenaline) && !foe.has(Substitute) && foe.Boosts[dex.Atk] != int8(12*count(foe.ability.is(contrary))-6)
	if scare(f); roused && foe.Boosts[dex.Spe] < 6 {
		foe.consume()
	}
}

func scare(f *fighter) {
	switch foe := f.foe; {
	case foe.HP == 0:
	case foe.has(Substitute):
		f.announce()
		foe.say("-immune")
	case foe.ability.is(fearless):
		f.announce()
		foe.sayWhy(foe.byAbility(), "-fail", "unboost", "Attack")
	case foe.ability.is(guardDog):
		f.announce()
		foe.raise(dex.Atk, 1)
	case !foe.boost(dex.Boosts{dex.Atk: -1}, f, f.byAbility()):
		f.announce()
	case foe.ability.is(rattled):
		foe.raise(dex.Spe, 1)
	}
}

func trace(f *fighter) {
	if copied := f.foe.Ability; !copied.Data().NoTrace {
		f.gainAbility(copied, cause{kind: "ability: ", name: "Trace", of: f.foe})
	}
}

// forewarn shows one of the foe's most powerful moves.
func forewarn(f *fighter) {
	strongest, most := Mask(0), 1
	for place, id := range f.foe.Moves {
		move := id.Data()
		power := move.Power
		switch {
		case move.Flags.Has(dex.OneHitKO):
			power = 150
		case move.Name == "Counter", move.Name == "Metal Burst", move.Name == "Mirror Coat":
			power = 120
		case power == 0 && move.Category != dex.NoDamage:
			power = 80
		}
		if power > most {
			strongest, most = 0, power
		}
		strongest |= Mask(count(power == most)) << place
	}
	if strongest != 0 && f.foe.HP > 0 {
		shown := f.foe.Moves[strongest.Nth(f.pick(Whim, strongest.Count()))]
		f.sayWhy(cause{of: f.foe}, "-activate", "ability: Forewarn", shown.String())
	}
}

// paradox raises the holder's best stat while the field suits it, or once it has Booster Energy.
func paradox(suits func(*Simulator) bool) trait {
	raises := func(f *fighter, stat dex.Stat) bool { return f.has(Paradox) && f.Boosted == stat }
	return trait{
		attack:  scaling(plusThirty, func(u *use) bool { return raises(u.user, u.attackStat()) }),
		defense: scaling(plusThirty, func(u *use) bool { return raises(u.target, u.defenseStat()) }),
		speed:   func(f *fighter) factor { return plusHalf.onlyIf(raises(f, dex.Spe)) },
		field: func(f *fighter) {
			switch suited := suits(f.b); {
			case suited && !f.has(Paradox):
				f.awaken()
			case !suited && f.has(Paradox) && !f.has(Booster):
				f.stop(Paradox)
				f.Boosted = 0
				f.say("-end", f.Ability.String())
			}
		},
	}
}

func (f *fighter) awaken() {
	f.Volatiles.Add(Paradox)
	if f.Boosted = f.bestStat(); f.b.Log == nil {
		return
	}
	name := f.Ability.String()
	if f.has(Booster) {
		f.say("-activate", "ability: "+name, "[fromitem]")
	} else {
		f.say("-activate", "ability: "+name)
	}
	f.say("-start", dex.ID(name)+f.Boosted.String())
}

func weatherAbilities() map[string]trait {
	bringing := func(w Weather) trait { return trait{enter: func(f *fighter) { f.setWeather(w, f.byAbility()) }} }
	surging := func(t Terrain) trait { return trait{enter: func(f *fighter) { f.setTerrain(t, f.byAbility()) }} }
	swift := func(w Weather, q quirk) trait {
		return trait{quirks: q, speed: func(f *fighter) factor { return doubled.onlyIf(f.sky() == w) }}
	}
	veiled := func(w Weather, q quirk) trait {
		return trait{quirks: q, foeAccuracy: scaling(3277, func(u *use) bool { return u.user.sky() == w })}
	}
	calm := trait{quirks: becalms, enter: func(f *fighter) {
		f.announce()
		f.foe.meetField()
	}}
	refreshed := func(w Weather) trait {
		return trait{weather: func(f *fighter) {
			if f.sky() == w {
				f.heal(f.maxHP()/16, f.byAbility())
			}
		}}
	}
	return map[string]trait{
		"Drought": bringing(Sun), "Drizzle": bringing(Rain), "Sand Stream": bringing(Sand), "Snow Warning": bringing(Snow),
		"Electric Surge": surging(ElectricTerrain), "Grassy Surge": surging(GrassyTerrain),
		"Misty Surge": surging(MistyTerrain), "Psychic Surge": surging(PsychicTerrain),
		"Chlorophyll": swift(Sun, 0), "Swift Swim": swift(Rain, 0), "Sand Rush": swift(Sand, weatherproof), "Slush Rush": swift(Snow, 0),
		"Sand Veil": veiled(Sand, weatherproof), "Snow Cloak": veiled(Snow, 0), "Air Lock": calm, "Cloud Nine": calm,
		"Rain Dish": refreshed(Rain), "Ice Body": refreshed(Snow),
		"Protosynthesis": paradox(func(b *Simulator) bool { return b.sky() == Sun }),
		"Quark Drive":    paradox(func(b *Simulator) bool { return b.s.Terrain == ElectricTerrain }),
		"Surge Surfer":   {speed: func(f *fighter) factor { return doubled.onlyIf(f.b.s.Terrain == ElectricTerrain) }},
		"Sand Force": {quirks: weatherproof, power: scaling(plusThirty, func(u *use) bool {
			return u.user.sky() == Sand && (u.typ == dex.Rock || u.typ == dex.Ground || u.typ == dex.Steel)
		})},
		"Solar Power": {
			attack: scaling(plusHalf, func(u *use) bool { return special(u) && u.user.sky() == Sun }),
			weather: func(f *fighter) {
				if f.sky() == Sun {
					f.hurt(f.maxHP()/8, f.byAbility())
				}
			},
		},
		"Hydration": {upkeep: func(f *fighter) {
			if f.sky() == Rain {
				f.cure(f.byAbility())
			}
		}},
	}
}

func lastingAbilities() map[string]trait {
	return map[string]trait{
		// These change nothing in a single battle.
		"Anticipation": {}, "Curious Medicine": {}, "Honey Gather": {}, "Power Spot": {}, "Battery": {}, "Stalwart": {}, "Propeller Tail": {},
		"Costar": {}, "Commander": {}, "Receiver": {}, "Power of Alchemy": {}, "Plus": {}, "Minus": {}, "Multitype": {},
		"Symbiosis": {}, "Telepathy": {}, "Healer": {}, "Friend Guard": {}, "Hospitality": {}, "Run Away": {},
		"Poison Heal": {quirks: poisonHeal}, "Early Bird": {quirks: earlyBird}, "Gluttony": {quirks: gluttony},
		"Quick Feet":  {quirks: quickFeet, speed: func(f *fighter) factor { return plusHalf.onlyIf(f.Status != dex.Healthy) }},
		"Cheek Pouch": {fed: func(f *fighter) { f.heal(f.maxHP()/3, f.byAbility()) }},
		"Opportunist": {restaged: func(f *fighter) { f.boost(f.envied, f, f.byAbility()) }},
		"Harvest": {lateUpkeep: func(f *fighter) {
			if (f.b.sky() == Sun || f.chance(Whim, 1, 2)) && f.Item == 0 && f.used.Data().Berry {
				f.regain(f, f.byOwnAbility())
			}
		}},
		"Pickup": {lateUpkeep: func(f *fighter) {
			if foe := f.foe; f.Item == 0 && foe.spent && foe.used != 0 && foe.HP > 0 {
				f.regain(foe, f.byOwnAbility())
			}
		}},
		"Klutz": {oddities: clumsy}, "Ripen": {oddities: ripens},
		"Cud Chew": {oddities: chewsCud, lateUpkeep: func(f *fighter) {
			if expires(&f.cudTurns) {
				f.say("-activate", "ability: Cud Chew")
				f.taste(f.cud)
				f.savour(0)
			}
		}},
		"Truant": {oddities: truant, enter: func(f *fighter) {
			if f.stop(Truant); f.Turns > 0 && !f.willMove() {
				f.Volatiles.Add(Truant)
			}
		}},
		"Slow Start": {
			enter:  func(f *fighter) { f.start(SlowStart, f, cause{}) },
			attack: scaling(halved, func(u *use) bool { return physical(u) && u.user.has(SlowStart) }),
			speed:  func(f *fighter) factor { return halved.onlyIf(f.has(SlowStart)) },
			lateUpkeep: func(f *fighter) {
				const turns = 5
				if f.slow = min(f.slow+min(f.Turns, 1), turns); f.slow == turns {
					f.end(SlowStart)
				}
			},
		},
		"Magnet Pull": {traps: func(types dex.Types, _ bool) bool { return types.Has(dex.Steel) }},
		"Arena Trap":  {traps: func(_ dex.Types, grounded bool) bool { return grounded }},
		"Unburden":    {quirks: unburdens, speed: func(f *fighter) factor { return doubled.onlyIf(f.has(Unburden) && f.Item == 0) }},
		"Shed Skin": {upkeep: func(f *fighter) {
			if f.Status != dex.Healthy && f.chance(Whim, 33, 100) {
				f.cure(f.byAbility())
			}
		}},
		"Speed Boost": {lateUpkeep: func(f *fighter) {
			if f.Turns > 0 {
				f.raise(dex.Spe, 1)
			}
		}},
		"Bad Dreams": {lateUpkeep: func(f *fighter) {
			if f.foe.asleep() {
				f.foe.hurt(f.foe.maxHP()/8, f.byAbility())
			}
		}},
	}
}
