package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// attackingMoves holds what attacks do beyond their data.
func attackingMoves() map[string]technique {
	return merged(variablePowerMoves(), conditionalMoves(), movesWithAftermath())
}

// doubledIf doubles a move's power where a condition holds.
func doubledIf(condition func(*use) bool) technique {
	return technique{power: func(u *use) int { return u.move.Power << count(condition(u)) }}
}

func boostedIf(by factor, condition func(*use) bool) technique {
	return technique{boost: scaling(by, condition)}
}

// steps gives the power that goes with the first threshold that n reaches, or the last power.
func steps(n int, thresholds []int, powers ...int) int {
	for i, threshold := range thresholds {
		if n >= threshold {
			return powers[i]
		}
	}
	return powers[len(thresholds)]
}

func variablePowerMoves() map[string]technique {
	byWeight := technique{power: func(u *use) int {
		return steps(u.target.weight(), []int{2000, 1000, 500, 250, 100}, 120, 100, 80, 60, 40, 20)
	}}
	byWeightRatio := technique{power: func(u *use) int {
		return steps(u.user.weight()/max(u.target.weight(), 1), []int{5, 4, 3, 2}, 120, 100, 80, 60, 40)
	}}
	byHealth := technique{power: func(u *use) int { return u.move.Power * int(u.user.HP) / u.user.maxHP() }}
	byWounds := technique{power: func(u *use) int {
		return steps(int(u.user.HP)*48/u.user.maxHP(), []int{33, 17, 10, 5, 2}, 20, 40, 80, 100, 150, 200)
	}}
	byStages := technique{power: func(u *use) int {
		power := u.move.Power
		for _, stage := range u.user.Boosts {
			power += 20 * int(max(stage, 0))
		}
		return power
	}}
	growing := technique{power: func(u *use) int { return u.move.Power * u.hit }}
	halving := technique{fixed: func(u *use) int { return max(int(u.target.HP)/2, 1) }}
	afterFailing := doubledIf(func(u *use) bool { return u.user.Failed })
	onStatus := doubledIf(func(u *use) bool { return u.target.Status != dex.Healthy })
	onPoison := boostedIf(doubled, func(u *use) bool { return u.target.poisoned() })
	overwhelming := boostedIf(5461, superEffective)
	return map[string]technique{
		"Low Kick": byWeight, "Grass Knot": byWeight, "Heavy Slam": byWeightRatio, "Heat Crash": byWeightRatio,
		"Eruption": byHealth, "Water Spout": byHealth, "Dragon Energy": byHealth, "Flail": byWounds, "Reversal": byWounds,
		"Stored Power": byStages, "Power Trip": byStages, "Triple Axel": growing, "Triple Kick": growing,
		"Ruination": halving, "Super Fang": halving, "Stomping Tantrum": afterFailing, "Temper Flare": afterFailing,
		"Hex": onStatus, "Infernal Parade": onStatus, "Barb Barrage": onPoison, "Venoshock": onPoison,
		"Collision Course": overwhelming, "Electro Drift": overwhelming,
		"Acrobatics":      doubledIf(func(u *use) bool { return u.user.Item == 0 }),
		"Avalanche":       doubledIf(func(u *use) bool { return u.user.taken != [3]int16{} && u.target.Turns > 0 }),
		"Payback":         doubledIf(func(u *use) bool { return u.target.Turns > 0 && !u.target.willMove() }),
		"Assurance":       doubledIf(func(u *use) bool { return u.target.wounded }),
		"Lash Out":        boostedIf(doubled, func(u *use) bool { return u.user.dropped }),
		"Grav Apple":      boostedIf(plusHalf, func(u *use) bool { return u.user.b.s.Gravity > 0 }),
		"Misty Explosion": boostedIf(plusHalf, func(u *use) bool { return u.user.on(MistyTerrain) }),
		"Electro Ball": {power: func(u *use) int {
			return steps(u.user.speed()/max(u.target.speed(), 1), []int{4, 3, 2, 1}, 150, 120, 80, 60, 40)
		}},
		"Rising Voltage":  doubledIf(func(u *use) bool { return u.target.on(ElectricTerrain) }),
		"Facade":          boostedIf(doubled, func(u *use) bool { return u.user.Status != dex.Healthy && u.user.Status != dex.Sleep }),
		"Brine":           boostedIf(doubled, func(u *use) bool { return 2*int(u.target.HP) <= u.target.maxHP() }),
		"Fickle Beam":     boostedIf(doubled, goesAllOut),
		"Psyblade":        boostedIf(plusHalf, func(u *use) bool { return u.user.b.s.Terrain == ElectricTerrain }),
		"Expanding Force": boostedIf(plusHalf, func(u *use) bool { return u.user.on(PsychicTerrain) }),
		"Rage Fist":       {power: func(u *use) int { return 50 + 50*int(min(u.user.Hits, 6)) }},
		"Last Respects":   {power: func(u *use) int { return 50 + 50*int(u.user.side.Faints) }},
		"Gyro Ball":       {power: func(u *use) int { return min(25*u.target.speed()/max(u.user.speed(), 1)+1, 150) }},
		"Hard Press":      {power: func(u *use) int { return 100 * int(u.target.HP) / u.target.maxHP() }},
		"Final Gambit":    {fixed: func(u *use) int { return int(u.user.HP) }},
		"Endeavor": {
			affects: func(u *use) bool { return u.user.HP < u.target.HP },
			fixed:   func(u *use) int { return int(u.target.HP - u.user.HP) },
		},
		"Counter": returning(dex.Physical), "Mirror Coat": returning(dex.Special),
		"Beat Up": {
			prepare: func(u *use) { _, u.hits = u.user.gang() },
			power: func(u *use) int {
				gang, _ := u.user.gang()
				return 5 + int(u.user.side.Team[gang[u.hit-1]].Species.Stats[dex.Atk])/10
			},
		},
	}
}

func goesAllOut(u *use) bool {
	if u.estimate || !u.user.chance(Whim, 3, 10) {
		return false
	}
	u.user.say("-activate", "move: Fickle Beam")
	return true
}

// gang lists the slots of those who take part in its Beat Up, in their order.
func (f *fighter) gang() (slots [6]int, size int) {
	slots[0], size = int(f.Slot), 1
	for _, slot := range f.side.Order() {
		if p := &f.side.Team[slot]; p != f.Pokemon && p.HP > 0 && p.Status == dex.Healthy {
			slots[size] = slot
			size++
		}
	}
	return slots, size
}

// returning pays back double this turn's hit of a category.
func returning(category dex.Category) technique {
	return technique{
		try:   func(u *use) bool { return u.user.taken[category] > 0 },
		fixed: func(u *use) int { return 2 * int(u.user.taken[category]) },
	}
}

// aimedBy makes a move sure to hit in one weather, and gives it an accuracy in the sun if that is not zero.
func aimedBy(sure Weather, inSun int) technique {
	return technique{prepare: func(u *use) {
		if weather := u.user.b.sky(); weather == sure {
			u.accuracy = 0
		} else if weather == Sun && inSun > 0 {
			u.accuracy = inSun
		}
	}}
}

// takeFormeType gives a move the type that its user's forme adds.
func takeFormeType(u *use) {
	switch species := u.user.Species; {
	case species.Base != "Ogerpon" && species.Base != "Tauros":
	case species.Types[1] != dex.Typeless:
		u.typ = species.Types[1]
	default:
		u.typ = species.Types[0]
	}
}

func takeBetterCategory(u *use) {
	if u.user.stat(dex.Atk) > u.user.stat(dex.SpA) {
		u.category = dex.Physical
	}
}

// takeDeadlierCategory goes by the target's defenses too.
func takeDeadlierCategory(u *use) {
	f, t := u.user, u.target
	lead := baseDamage(f.Level, u.move.Power, f.stat(dex.Atk), t.stat(dex.Def)) - baseDamage(f.Level, u.move.Power, f.stat(dex.SpA), t.stat(dex.SpD))
	if lead > 0 || lead == 0 && !u.estimate && f.chance(Whim, 1, 2) {
		u.category, u.flags = dex.Physical, u.flags|dex.Contact
	}
}

func teraBlast() technique {
	stellar := func(u *use) bool { return u.user.Terastallized && u.user.Tera == dex.Stellar }
	return technique{
		prepare: func(u *use) {
			if u.user.Terastallized {
				u.typ = u.user.Tera
				takeBetterCategory(u)
			}
		},
		power: func(u *use) int { return u.move.Power + 20*count(stellar(u)) },
		after: func(u *use) {
			if stellar(u) {
				u.user.boost(dex.Boosts{dex.Atk: -1, dex.SpA: -1}, u.user, cause{})
			}
		},
	}
}

func conditionalMoves() map[string]technique {
	firstTurn := technique{try: func(u *use) bool { return u.user.Actions <= 1 }}
	ambush := technique{try: func(u *use) bool {
		return u.target.side.Queued.Data().Category != dex.NoDamage && !u.target.has(Recharge)
	}}
	solar := technique{
		charge: func(u *use) bool { return u.user.b.sky() == Sun },
		boost:  func(u *use) factor { return halved.onlyIf(u.user.b.sky() > Sun) },
	}
	airborne := technique{hides: true, exposedTo: map[string]factor{
		"Gust": doubled, "Twister": doubled, "Thunder": unchanged, "Hurricane": unchanged, "Smack Down": unchanged,
	}}
	gathering := func(instant Weather) technique {
		return technique{charge: func(u *use) bool {
			u.user.boost(dex.Boosts{dex.SpA: 1}, u.user, cause{})
			return instant != Clear && u.user.b.sky() == instant
		}}
	}
	return map[string]technique{
		"Fake Out": firstTurn, "First Impression": firstTurn, "Sucker Punch": ambush, "Thunderclap": ambush,
		"Solar Beam": solar, "Solar Blade": solar, "Meteor Beam": gathering(Clear), "Electro Shot": gathering(Rain),
		"Fly": airborne, "Bounce": airborne, "Sky Attack": {},
		"Dig":         {hides: true, shelters: true, exposedTo: map[string]factor{"Earthquake": doubled}},
		"Dive":        {hides: true, shelters: true, exposedTo: map[string]factor{"Surf": doubled, "Whirlpool": doubled}},
		"Focus Punch": {braces: true},
		"Beak Blast": {braces: true, guard: func(u *use) {
			if u.touches() {
				u.user.afflict(dex.Burn, u.target, cause{})
			}
		}},
		"Shell Side Arm": {prepare: takeDeadlierCategory},
		"Judgment": {prepare: func(u *use) {
			if item := u.user.Item.Data(); item.Type != dex.Typeless && !item.Berry {
				u.typ = item.Type
			}
		}},
		"Phantom Force": {hides: true}, "Shadow Force": {hides: true},
		"Thunder": aimedBy(Rain, 50), "Hurricane": aimedBy(Rain, 50), "Blizzard": aimedBy(Snow, 0),
		"Bleakwind Storm": aimedBy(Rain, 0), "Wildbolt Storm": aimedBy(Rain, 0), "Sandsear Storm": aimedBy(Rain, 0),
		"Ivy Cudgel": {prepare: takeFormeType}, "Photon Geyser": {prepare: takeBetterCategory},
		"Future Sight": {}, "Doom Desire": {}, "High Jump Kick": {}, "Supercell Slam": {}, "Steel Beam": {}, "Axe Kick": {}, "Pollen Puff": {},
		"Struggle":     {prepare: func(u *use) { u.typ = dex.Typeless }},
		"Grassy Glide": {priority: func(f *fighter) int { return count(f.on(GrassyTerrain)) }},
		"Upper Hand":   {try: func(u *use) bool { return ambush.try(u) && u.target.priority(u.target.side.Queued) > 0 }},
		"Poltergeist": {
			affects: func(u *use) bool { return u.target.Item != 0 },
			before:  func(u *use) { u.target.say("-activate", "move: Poltergeist", u.target.Item.String()) },
		},
		"Freeze-Dry": {doublings: func(u *use, t dex.Type) int {
			if t == dex.Water {
				return 1
			}
			return u.typ.Doublings(dex.Types{t})
		}},
		"Flying Press": {doublings: func(u *use, t dex.Type) int {
			return u.typ.Doublings(dex.Types{t}) + dex.Flying.Doublings(dex.Types{t})
		}},
		"Revelation Dance": {prepare: func(u *use) { u.typ = u.user.side.Types()[0] }},
		"Tera Blast":       teraBlast(),
		"Weather Ball": {
			prepare: func(u *use) {
				u.typ = [...]dex.Type{dex.Normal, dex.Fire, dex.Water, dex.Rock, dex.Ice}[u.user.b.sky()]
			},
			power: func(u *use) int { return u.move.Power << count(u.user.b.sky() != Clear) },
		},
	}
}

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
			for i := range f.Active.Types {
				if f.Active.Types[i] == t && !f.Terastallized {
					f.Active.Types[i] = dex.Typeless
					f.sayWhat("-start", "typechange|???/", f.Active.Types[1-i].String())
				}
			}
		},
	}
}

func eatFoesBerry(u *use) {
	f, t, berry := u.user, u.target, u.target.item
	if u.substitute || !t.Item.Data().Berry || !t.yieldsItem() {
		return
	}
	why := t.byItem()
	t.sayWhy(cause{name: "stealeat", of: f}, "-enditem", why.name)
	if t.setItem(0); berry.eat != nil {
		berry.eat(f, why)
	}
	f.run(f.ability.fed)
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
		"Brick Break": {before: breakScreens}, "Psychic Fangs": {before: breakScreens},
		"Raging Bull": {prepare: takeFormeType, before: breakScreens},
		"Tri Attack":  oneOf(dex.Burn, dex.Paralysis, dex.Freeze), "Dire Claw": oneOf(dex.Poison, dex.Paralysis, dex.Sleep),
		"Throat Chop": starting(ThroatChop), "Spirit Shackle": starting(Trapped),
		"Bug Bite": {after: eatFoesBerry}, "Pluck": {after: eatFoesBerry},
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
		"Clear Smog": {after: func(u *use) {
			if !u.substitute {
				u.target.Boosts = dex.Boosts{}
				u.target.say("-clearboost")
			}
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
