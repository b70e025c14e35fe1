package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// attackingAbilities holds the abilities that work on their holder's moves.
func attackingAbilities() map[string]trait {
	return merged(strengtheningAbilities(), moveChangingAbilities(), followingAbilities())
}

func strengtheningAbilities() map[string]trait {
	cornered := func(t dex.Type) trait {
		return trait{attack: scaling(plusHalf, func(u *use) bool { return u.typ == t && 3*int(u.user.HP) <= u.user.maxHP() })}
	}
	gifted := func(by factor, t dex.Type) trait { return trait{attack: scaling(by, ofType(t))} }
	trained := func(by factor, flags dex.Flags) trait { return trait{power: scaling(by, flagged(flags))} }
	return map[string]trait{
		"Blaze": cornered(dex.Fire), "Torrent": cornered(dex.Water), "Overgrow": cornered(dex.Grass), "Swarm": cornered(dex.Bug),
		"Transistor": gifted(plusThirty, dex.Electric), "Dragon's Maw": gifted(plusHalf, dex.Dragon),
		"Rocky Payload": gifted(plusHalf, dex.Rock), "Steely Spirit": {power: scaling(plusHalf, ofType(dex.Steel))},
		"Iron Fist": trained(plusFifth, dex.Punch), "Strong Jaw": trained(plusHalf, dex.Bite), "Sharpness": trained(plusHalf, dex.Slicing),
		"Mega Launcher": trained(plusHalf, dex.Pulse), "Tough Claws": trained(plusThirty, dex.Contact),
		"Huge Power": {attack: scaling(doubled, physical)}, "Pure Power": {attack: scaling(doubled, physical)},
		"Adaptability": {quirks: adaptable}, "Rock Head": {quirks: rockHead}, "Super Luck": {quirks: keen},
		"Skill Link": {quirks: skillLink, prepare: func(u *use) { u.flags &^= dex.EachHitMayMiss }},
		"No Guard":   {quirks: noGuard}, "Compound Eyes": {accuracy: scaling(plusThirty, always)},
		"Punk Rock":   {power: scaling(plusThirty, flagged(dex.Sound)), foeDamage: scaling(halved, flagged(dex.Sound))},
		"Technician":  {power: scaling(plusHalf, func(u *use) bool { return u.basePower() <= 60 })},
		"Reckless":    {power: scaling(plusFifth, func(u *use) bool { return u.move.Recoil[0] > 0 || u.flags.Has(dex.Crashes) })},
		"Analytic":    {power: scaling(plusThirty, func(u *use) bool { return !u.estimate && !u.target.willMove() })},
		"Toxic Boost": {power: scaling(plusHalf, func(u *use) bool { return physical(u) && u.user.poisoned() })},
		"Guts":        {quirks: guts, attack: scaling(plusHalf, func(u *use) bool { return physical(u) && u.user.Status != dex.Healthy })},
		"Hustle":      {quirks: hustles, accuracy: scaling(3277, physical)},
		"Stakeout":    {attack: scaling(doubled, func(u *use) bool { return !u.estimate && u.target.Turns == 0 })},
		"Flare Boost": {power: scaling(plusHalf, func(u *use) bool { return special(u) && u.user.Status == dex.Burn })},
		"Merciless":   {quirks: merciless}, "Dancer": {quirks: dancer},
		"Rivalry": {power: func(u *use) factor {
			mine, theirs := u.user.Gender, u.target.Gender
			return [...]factor{threeQuarters, 5120}[count(mine == theirs)].onlyIf(mine != 0 && theirs != 0)
		}},
		"Tinted Lens": {damage: scaling(doubled, func(u *use) bool { return u.doublings < 0 })},
		"Sniper":      {damage: scaling(plusHalf, func(u *use) bool { return u.critical })},
		"Supreme Overlord": {
			enter: func(f *fighter) {
				if f.Fallen = min(f.side.Faints, 5); f.Fallen > 0 {
					f.say("-activate", "ability: Supreme Overlord")
					f.sayWhat("-start", "fallen", "012345"[f.Fallen:][:1])
				}
			},
			power: func(u *use) factor { return [...]factor{4096, 4506, 4915, 5325, 5734, 6144}[min(u.user.Fallen, 5)] },
		},
	}
}

func moveChangingAbilities() map[string]trait {
	converting := func(t dex.Type) trait {
		return trait{
			prepare: func(u *use) {
				if u.typ == dex.Normal && (u.rule.prepare == nil || u.move.Name == "Raging Bull" || u.move.Name == "Tera Blast" && !u.user.Terastallized) {
					u.typ, u.converted = t, true
				}
			},
			power: scaling(plusFifth, func(u *use) bool { return u.converted }),
		}
	}
	sharpEyed := trait{keeps: onlyStat(dex.Accuracy), prepare: func(u *use) { u.flags |= dex.IgnoresEvasion }}
	breaking := trait{enter: (*fighter).announce, prepare: func(u *use) { u.flags |= dex.IgnoresAbility }}
	return map[string]trait{
		"Pixilate": converting(dex.Fairy), "Galvanize": converting(dex.Electric), "Refrigerate": converting(dex.Ice),
		"Mold Breaker": breaking, "Teravolt": breaking, "Turboblaze": breaking,
		"Protean": {quirks: protean}, "Libero": {quirks: protean}, "Corrosion": {quirks: corrosive},
		"Infiltrator":  {prepare: func(u *use) { u.infiltrates = true }},
		"Serene Grace": {prepare: func(u *use) { u.serene = true }},
		"Long Reach":   {prepare: func(u *use) { u.flags &^= dex.Contact }},
		"Scrappy":      {quirks: fearless, prepare: func(u *use) { u.scrappy = true }},
		"Mind's Eye":   {keeps: onlyStat(dex.Accuracy), prepare: func(u *use) { u.scrappy, u.flags = true, u.flags|dex.IgnoresEvasion }},
		"Keen Eye":     sharpEyed, "Illuminate": sharpEyed, "Stench": {prepare: startle},
		"Liquid Voice": {prepare: func(u *use) {
			if u.flags.Has(dex.Sound) {
				u.typ = dex.Water
			}
		}},
		"Unseen Fist": {prepare: func(u *use) {
			if u.flags.Has(dex.Contact) {
				u.flags &^= dex.Blockable
			}
		}},
		"Sheer Force": {
			prepare: func(u *use) { u.sheer = len(u.move.Secondaries) > 0 },
			power:   scaling(plusThirty, func(u *use) bool { return u.sheer }),
		},
		"Prankster":  {quirks: prankster, priority: func(_ *fighter, m *dex.Move) int { return count(m.Category == dex.NoDamage) }},
		"Gale Wings": {priority: func(f *fighter, m *dex.Move) int { return count(m.Type == dex.Flying && f.full()) }},
		"Stall":      {haste: func(*fighter) int8 { return -1 }},
		"Quick Draw": {haste: func(f *fighter) int8 {
			if f.side.Queued.Data().Category == dex.NoDamage || !f.chance(Whim, 3, 10) {
				return 0
			}
			f.say("-activate", "ability: Quick Draw")
			return 1
		}},
		"Mycelium Might": {
			quirks: unhurried,
			haste:  func(f *fighter) int8 { return -int8(count(f.side.Queued.Data().Category == dex.NoDamage)) },
			prepare: func(u *use) {
				if !u.attacks() {
					u.flags |= dex.IgnoresAbility
				}
			},
		},
		"Triage": {priority: func(_ *fighter, m *dex.Move) int { return 3 * count(m.Flags.Has(dex.Heals)) }},
	}
}

func followingAbilities() map[string]trait {
	poisoning := func(status dex.Status, test func(*use) bool) trait {
		return trait{strikes: func(u *use) {
			if !u.target.is(shielded) && test(u) && u.user.chance(Whim, 3, 10) {
				u.target.afflict(status, u.user, u.user.byAbility())
			}
		}}
	}
	emboldened := func(stat dex.Stat) trait { return trait{knocksOut: func(f *fighter) { f.raise(stat, 1) }} }
	return map[string]trait{
		"Poison Touch": poisoning(dex.Poison, flagged(dex.Contact)), "Toxic Chain": poisoning(dex.Toxic, always),
		"Poison Puppeteer": {quirks: puppeteer},
		"Moxie":            emboldened(dex.Atk), "Chilling Neigh": emboldened(dex.Atk),
		"Grim Neigh": emboldened(dex.SpA), "Soul-Heart": {quirks: mourns, knocksOut: emboldened(dex.SpA).knocksOut},
		"Battle Bond": {knocksOut: func(f *fighter) {
			if !f.Spent {
				f.Spent = f.boost(dex.Boosts{dex.Atk: 1, dex.SpA: 1, dex.Spe: 1}, f, f.byAbility())
			}
		}},
		"Magician": {afterMove: func(u *use) {
			if u.attacks() {
				u.user.steal(u.user.byAbility())
			}
		}},
	}
}
