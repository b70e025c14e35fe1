package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// statusMoves holds what status moves do beyond their data.
func statusMoves() map[string]technique {
	return merged(healingMoves(), guardingMoves(), fieldMoves(), trickMoves())
}

func healingMoves() map[string]technique {
	const twoThirds factor = 2732
	healing := func(share func(Weather) factor) technique {
		return technique{hit: func(u *use) bool {
			return u.user.heal(share(u.user.b.sky()).of(u.user.maxHP()), cause{})
		}}
	}
	basking := healing(func(w Weather) factor { return [...]factor{halved, twoThirds, 1024, 1024, 1024}[w] })
	cleansing := technique{hit: func(u *use) bool {
		healed := u.user.heal(factor(1024).of(u.user.maxHP()), cause{})
		return u.user.cure(cause{}) || healed
	}}
	return map[string]technique{
		"Moonlight": basking, "Morning Sun": basking, "Synthesis": basking, "Jungle Healing": cleansing, "Lunar Blessing": cleansing,
		"Shore Up":     healing(func(w Weather) factor { return [...]factor{halved, halved, halved, twoThirds, halved}[w] }),
		"Healing Wish": {try: func(u *use) bool { return u.user.side.bench() != 0 }},
		"Heal Bell":    {hit: ringBell},
		"Lunar Dance": {
			try: func(u *use) bool { return u.user.side.bench() != 0 },
			hit: func(u *use) bool {
				u.user.side.Conditions[HealingWish] = 2
				return true
			},
		},
		"Revival Blessing": {try: func(u *use) bool { return u.user.side.fallen() != 0 }},
		"Rest": {hit: func(u *use) bool {
			f := u.user
			if f.Status == dex.Sleep || f.full() || f.resists(dex.Sleep, f) {
				return false
			}
			f.Status, f.Sleep = dex.Sleep, 3
			f.sayWhy(byMove("Rest"), "-status", "slp")
			return f.heal(f.maxHP(), cause{})
		}},
		"Strength Sap": {hit: func(u *use) bool {
			t, attack := u.target, u.target.stat(dex.Atk)
			if t.Boosts[dex.Atk] == -6 {
				return false
			}
			lowered := t.boost(dex.Boosts{dex.Atk: -1}, u.user, cause{})
			return u.user.drain(attack, cause{}) || lowered
		}},
		"Pain Split": {hit: func(u *use) bool {
			mean := max((u.user.HP+u.target.HP)/2, 1)
			for _, f := range [...]*fighter{u.target, u.user} {
				f.HP = min(mean, f.Stats[dex.HP])
				f.sayHP("-sethp", byMove("Pain Split"))
			}
			return true
		}},
		"Take Heart": {hit: func(u *use) bool {
			raised := u.user.boost(dex.Boosts{dex.SpA: 1, dex.SpD: 1}, u.user, cause{})
			return u.user.cure(cause{}) || raised
		}},
	}
}

func ringBell(u *use) bool {
	f := u.user
	f.say("-activate", "move: Heal Bell")
	cured := f.cure(cause{})
	for a := range f.side.bench().All() {
		if p := &f.side.Team[a.Place()]; p.Status != dex.Healthy {
			f.sayOfMember(p, "-curestatus", p.Status.String())
			p.Status, p.Sleep, cured = dex.Healthy, 0, true
		}
	}
	return cured
}

// costing makes a move cost its user a share of its HP, and fail if that is all it has.
func costing(num, den int, can func(*fighter) bool) technique {
	return technique{
		try: func(u *use) bool { return int(u.user.HP)*den > u.user.maxHP()*num && can(u.user) },
		hit: func(u *use) bool { return u.user.lose(u.user.maxHP()*num/den, cause{}) > 0 },
	}
}

func guardingMoves() map[string]technique {
	guarding := func(punish func(attacker, guard *fighter)) technique {
		return technique{guard: func(u *use) { punish(u.user, u.target) }}
	}
	anyone := func(*fighter) bool { return true }
	drum := costing(1, 2, func(f *fighter) bool { return f.Boosts[dex.Atk] < 6 })
	pay := drum.hit
	drum.hit = func(u *use) bool { return pay(u) && u.user.boost(dex.Boosts{dex.Atk: 12}, u.user, cause{}) }
	return map[string]technique{
		"Protect": {}, "Detect": {}, "Endure": {},
		"Spiky Shield":    guarding(func(a, g *fighter) { a.hurt(a.maxHP()/8, cause{name: "Spiky Shield", of: g}) }),
		"Baneful Bunker":  guarding(func(a, g *fighter) { a.afflict(dex.Poison, g, cause{}) }),
		"Burning Bulwark": guarding(func(a, g *fighter) { a.afflict(dex.Burn, g, cause{}) }),
		"Silk Trap":       guarding(func(a, g *fighter) { a.boost(dex.Boosts{dex.Spe: -1}, g, cause{}) }),
		"Substitute":      costing(1, 4, func(f *fighter) bool { return !f.has(Substitute) }),
		"Clangorous Soul": costing(33, 100, anyone), "Fillet Away": costing(1, 2, anyone), "Belly Drum": drum,
		"No Retreat":  {try: func(u *use) bool { return !u.user.has(NoRetreat) }},
		"Magnet Rise": {}, "Yawn": {}, "Disable": {},
		"Destiny Bond": {try: func(u *use) bool {
			again := u.user.has(DestinyBond)
			u.user.stop(DestinyBond)
			return !again
		}},
	}
}

func fieldMoves() map[string]technique {
	return map[string]technique{
		"Chilly Reception": {}, "Teleport": {},
		"Aurora Veil": {try: func(u *use) bool { return u.user.b.sky() == Snow }},
		"Trick Room": {hit: func(u *use) bool {
			b := u.user.b
			if b.s.TrickRoom > 0 {
				b.s.TrickRoom = 0
				b.sayField(cause{}, "-fieldend", "move: ", "Trick Room")
			} else {
				b.s.TrickRoom = 5
				b.sayField(cause{of: u.user}, "-fieldstart", "move: ", "Trick Room")
			}
			return true
		}},
		"Haze": {hit: func(u *use) bool {
			u.user.Boosts, u.user.foe.Boosts = dex.Boosts{}, dex.Boosts{}
			u.user.b.sayField(cause{}, "-clearallboost", "", "")
			return true
		}},
		"Defog": {hit: func(u *use) bool {
			f, t, why := u.user, u.target, cause{kind: "move: ", name: "Defog", of: u.user}
			worked := (!t.has(Substitute) || u.infiltrates) && t.boost(dex.Boosts{dex.Evasion: -1}, f, cause{})
			worked = t.clearAll(StealthRock, AuroraVeil, why) || worked
			worked = f.clearAll(StealthRock, StickyWeb, why) || worked
			t.clear(Safeguard, why)
			return f.setTerrain(Bare, cause{}) || worked
		}},
		"Tidy Up": {hit: func(u *use) bool {
			for _, f := range [...]*fighter{u.user, u.user.foe} {
				f.end(Substitute)
				f.clearAll(StealthRock, StickyWeb, cause{})
			}
			u.user.boost(dex.Boosts{dex.Atk: 1, dex.Spe: 1}, u.user, cause{})
			return true
		}},
		"Court Change": {hit: func(u *use) (swapped bool) {
			mine, theirs := &u.user.side.Conditions, &u.user.foe.side.Conditions
			for c := range Wish {
				mine[c], theirs[c], swapped = theirs[c], mine[c], swapped || mine[c]|theirs[c] != 0
			}
			u.user.b.sayField(cause{}, "-swapsideconditions", "", "")
			return swapped
		}},
		"Perish Song": {hit: func(u *use) (heard bool) {
			for _, f := range [...]*fighter{u.user, u.user.foe} {
				deaf := f != u.user && (u.flags.Has(f.shield().repels) || f.shield().is(goodAsGold) || f.hidden())
				heard = !deaf && f.start(Perish, u.user, cause{}) || heard
			}
			return heard
		}},
	}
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
	return true
}

func talkInSleep(u *use) bool {
	f, callable := u.user, Mask(0)
	for i, id := range f.Moves {
		if id != 0 && !id.Data().Flags.Has(dex.NoSleepTalk|dex.Charges) {
			callable |= 1 << i
		}
	}
	if callable == 0 {
		return false
	}
	called := f.Moves[callable.Nth(f.pick(Whim, callable.Count()))]
	f.use(called, byMove("Sleep Talk"), false)
	return true
}

func trickMoves() map[string]technique {
	trick := technique{affects: func(u *use) bool { return !u.target.shield().is(stickyHold) }, hit: swapItems}
	trap := technique{hit: func(u *use) bool { return u.target.start(Trapped, u.user, cause{}) }}
	return map[string]technique{
		"Trick": trick, "Switcheroo": trick, "Mean Look": trap, "Block": trap,
		"Transform": {hit: func(u *use) bool { return u.user.transform(cause{}) }},
		"Growth": {hit: func(u *use) bool {
			return u.user.b.sky() == Sun && u.user.boost(u.move.Effect.Boosts, u.user, cause{})
		}},
		"Topsy-Turvy": {hit: func(u *use) bool {
			t := u.target
			for stat := range t.Boosts {
				t.Boosts[stat] *= -1
			}
			if t.Boosts != (dex.Boosts{}) {
				t.sayWhy(byMove("Topsy-Turvy"), "-invertboost")
			}
			return t.Boosts != dex.Boosts{}
		}},
		"Soak": {hit: func(u *use) bool {
			t, water := u.target, dex.Types{dex.Water}
			if t.Terastallized || t.side.Types() == water || t.Species.Base == "Arceus" {
				return false
			}
			t.Types = water
			t.say("-start", "typechange", "Water")
			return true
		}},
		"Leech Seed": {affects: func(u *use) bool { return !u.target.isA(dex.Grass) }},
		"Sleep Talk": {try: func(u *use) bool { return u.user.Status == dex.Sleep }, hit: talkInSleep},
		"Parting Shot": {hit: func(u *use) bool {
			lowered := u.target.boost(dex.Boosts{dex.Atk: -1, dex.SpA: -1}, u.user, cause{})
			u.target.shaken = false // it sets off no Eject Pack
			if !lowered && !u.target.ability.is(mirrorArmor) {
				u.flags &^= dex.Pivots
			}
			return true
		}},
		"Curse": {
			prepare: func(u *use) {
				if !u.user.isA(dex.Ghost) {
					u.aim = dex.Self
				}
			},
			try: func(u *use) bool { return u.aim == dex.Self || !u.target.has(Curse) },
			hit: func(u *use) bool {
				if f := u.user; u.aim == dex.Self {
					return f.boost(dex.Boosts{dex.Atk: 1, dex.Def: 1, dex.Spe: -1}, f, cause{})
				}
				return u.user.lose(u.user.maxHP()/2, cause{}) > 0
			},
		},
	}
}
