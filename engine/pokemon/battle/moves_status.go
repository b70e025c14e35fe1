package battle

import (
	"strconv"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// statusMoves holds what status moves do beyond their data.
func statusMoves() map[string]technique {
	return merged(healingMoves(), guardingMoves(), fieldMoves(), trickMoves())
}

func healingMoves() map[string]technique {
	const twoThirds factor = 2732
	healing := func(share func(Weather) factor) technique {
		return technique{hit: func(u *use) bool {
			return u.user.heal(share(u.user.sky()).of(u.user.maxHP()), cause{})
		}}
	}
	basking := healing(func(w Weather) factor { return [...]factor{halved, twoThirds, 1024, 1024, 1024}[w] })
	// kindly heals the target by half, or by a larger share where a condition holds.
	kindly := func(share factor, condition func(*use) bool) technique {
		return technique{hit: func(u *use) bool {
			amount := (u.target.maxHP() + 1) / 2
			if u.blocked = true; condition(u) {
				amount = share.of(u.target.maxHP())
			}
			return u.target.heal(amount, cause{})
		}}
	}
	cleansing := technique{hit: func(u *use) bool {
		healed := u.user.heal(factor(1024).of(u.user.maxHP()), cause{})
		return u.user.cure(cause{}) || healed
	}}
	return map[string]technique{
		"Moonlight": basking, "Morning Sun": basking, "Synthesis": basking, "Jungle Healing": cleansing, "Lunar Blessing": cleansing,
		"Shore Up":       healing(func(w Weather) factor { return [...]factor{halved, halved, halved, twoThirds, halved}[w] }),
		"Healing Wish":   {try: func(u *use) bool { return u.user.side.bench() != 0 }},
		"Heal Pulse":     kindly(threeQuarters, func(u *use) bool { return u.user.Ability.String() == "Mega Launcher" }),
		"Floral Healing": kindly(twoThirds, func(u *use) bool { return u.user.b.s.Terrain == GrassyTerrain }),
		"Heal Bell":      {hit: ringBell},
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
	// covering always works, but makes the next protecting move less likely to.
	covering := func(v Volatile) technique {
		return technique{
			try: func(u *use) bool { return u.user.foe.willMove() },
			hit: func(u *use) bool {
				u.user.Protects = saturated(u.user.Protects)
				return u.user.start(v, u.user, cause{})
			},
		}
	}
	anyone := func(*fighter) bool { return true }
	drum := costing(1, 2, func(f *fighter) bool { return f.Boosts[dex.Atk] < 6 })
	pay := drum.hit
	drum.hit = func(u *use) bool { return pay(u) && u.user.boost(dex.Boosts{dex.Atk: 12}, u.user, cause{}) }
	return map[string]technique{
		"Protect": {}, "Detect": {}, "Endure": {}, "Quick Guard": covering(QuickGuard), "Wide Guard": covering(WideGuard),
		"Baton Pass": {},
		"Shed Tail": {
			try: func(u *use) bool {
				f := u.user
				return f.side.bench() != 0 && !f.has(Substitute) && int(f.HP) > (f.maxHP()+1)/2
			},
			hit: func(u *use) bool { return u.user.lose((u.user.maxHP()+1)/2, cause{}) > 0 },
		},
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

// spite takes PP from the target's last move, and says whether it had any.
func (u *use) spite(most uint8) bool {
	t := u.target
	if t.HP == 0 || t.Last == 0 {
		return false
	}
	lost := t.spendPP(t.Last, most)
	if lost > 0 && t.b.Log != nil {
		t.say("-activate", "move: "+u.move.Name, t.Last.String(), strconv.Itoa(int(lost)))
	}
	return lost > 0
}

func trickMoves() map[string]technique {
	idle := technique{hit: always}
	trap := technique{hit: func(u *use) bool { return u.target.start(Trapped, u.user, cause{}) }}
	return map[string]technique{
		"Mean Look": trap, "Block": trap, "Celebrate": idle, "Happy Hour": idle, "Splash": idle,
		// These need a partner.
		"Helping Hand": {}, "Dragon Cheer": {}, "After You": {}, "Quash": {}, "Follow Me": {}, "Rage Powder": {},
		"Attract":   {affects: func(u *use) bool { return u.target.accepts(Attract, u.user) }},
		"Dark Void": {try: func(u *use) bool { return u.user.species().Base == "Darkrai" || u.bounced }},
		"Spite":     {hit: func(u *use) bool { return u.spite(4) }},
		"Lock-On": {hit: func(u *use) bool {
			u.user.LockLost = u.user.LockLost && u.user.has(LockOn)
			return u.user.start(LockOn, u.user, cause{})
		}},
		"Transform": {hit: func(u *use) bool { return u.user.transform(cause{}) }},
		"Growth": {hit: func(u *use) bool {
			return u.user.sky() == Sun && u.user.boost(u.move.Effect.Boosts, u.user, cause{})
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
		"Leech Seed": {affects: func(u *use) bool { return !u.target.isA(dex.Grass) }},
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
