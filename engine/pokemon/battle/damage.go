package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

func baseDamage(level uint8, power, attack, defense int) int {
	return int(uint32((2*int(level)/5+2)*power*attack)/uint32(max(defense, 1))/50) + 2
}

// fixedDamage is the damage of a move that does not go by stats, and false for any other.
func (u *use) fixedDamage() (int, bool) {
	switch {
	case u.rule.fixed != nil:
		return u.rule.fixed(u), true
	case u.flags.Has(dex.LevelDamage):
		return int(u.user.Level), true
	case u.flags.Has(dex.OneHitKO):
		return u.target.maxHP(), true
	}
	return 0, false
}

func (u *use) rollDamage() int {
	if damage, fixed := u.fixedDamage(); fixed {
		return damage
	}
	f, t := u.user, u.target
	stage := u.move.CritRatio + count(f.ability.is(keen)) + count(f.item.is(keen)) + 2*count(f.has(FocusEnergy))
	if u.stellar {
		f.side.dimmed |= 1 << u.typ
	}
	u.critical = u.flags.Has(dex.AlwaysCritical) || f.ability.is(merciless) && t.poisoned() || f.chance(Critical, 1, [...]int{24, 8, 2, 1}[min(stage, 3)])
	base := u.unrolled()
	switch {
	case u.doublings > 0:
		t.say("-supereffective")
	case u.doublings < 0:
		t.say("-resisted")
	}
	if u.critical {
		t.say("-crit")
	}
	return u.rolled(base, f.pick(DamageRoll, 16))
}

// unrolled is the first half of the damage formula, up to the random part.
func (u *use) unrolled() int {
	f, t := u.user, u.target
	masked := t.disguised() && !u.substitute || u.meetsIce()
	u.critical = u.critical && !masked && !t.shield().is(noCriticals)
	if u.doublings = 0; !masked {
		u.doublings = u.effectiveness()
	}
	damage := baseDamage(f.Level, u.power(), u.attack(), u.defense())
	switch weather := t.sky(); {
	case u.typ == dex.Water && f.sky() == Sun && u.move.Name == "Hydro Steam", weather == Sun && u.typ == dex.Fire, weather == Rain && u.typ == dex.Water:
		damage = plusHalf.of(damage)
	case weather == Sun && u.typ == dex.Water, weather == Rain && u.typ == dex.Fire:
		damage = halved.of(damage)
	}
	if u.critical {
		damage += damage / 2
	}
	return damage
}

// rolled is the second half, with so many hundredths taken off.
func (u *use) rolled(damage, off int) int {
	f, t := u.user, u.target
	damage = u.sameType().of(damage * (100 - off) / 100)
	if u.doublings > 0 {
		damage <<= u.doublings
	} else {
		damage >>= -u.doublings
	}
	if f.Status == dex.Burn && u.category == dex.Physical && !f.ability.is(guts) && u.move.Name != "Facade" {
		damage = halved.of(damage)
	}
	scale := halved.onlyIf(u.screened()).with(f.ability.damage, u).with(t.shield().foeDamage, u).
		with(f.item.damage, u).with(t.item.foeDamage, u).and(doubled.onlyIf(t.has(GlaiveRush))).
		and(doubled.onlyIf(u.tramples()))
	if t.hidden() {
		scale = scale.and(max(techniques[t.Locked].exposedTo[u.move.Name], unchanged))
	}
	return max(scale.of(damage), 1)
}

func (u *use) screened() bool {
	screens, screen := &u.target.side.Conditions, Reflect
	if u.category == dex.Special {
		screen = LightScreen
	}
	return screens[screen]|screens[AuroraVeil] != 0 && !u.critical && !u.infiltrates
}

func (u *use) effectiveness() int {
	t := u.target
	types, extra := t.side.Types(), dex.Grass*dex.Type(count(t.has(Wooded)))
	tarred := count(u.typ == dex.Fire && t.has(TarShot))
	switch {
	case u.typ == dex.Stellar:
		return count(t.Terastallized)
	case u.typ == dex.Ground && t.item.has(ironBall) && types.Has(dex.Flying) && !t.has(Ingrain) && !t.has(SmackDown) && t.b.s.Gravity == 0:
		return 0
	case u.rule.doublings != nil:
		return u.rule.doublings(u, types[0]) + u.rule.doublings(u, types[1]) + u.rule.doublings(u, extra) + tarred
	case extra != dex.Typeless:
		return u.typ.Doublings(types) + u.typ.Doublings(dex.Types{extra}) + tarred
	}
	return u.typ.Doublings(types) + tarred
}

func (u *use) tramples() bool { return u.target.has(Minimize) && u.flags.Has(dex.Tramples) }

func (u *use) sameType() factor {
	f := u.user
	own, tera := f.Types.Has(u.typ) || u.typ == dex.Grass && f.has(Wooded), f.Terastallized && f.Tera == u.typ
	adapts := f.ability.is(adaptable) && f.isA(u.typ) && (!f.Terastallized || tera)
	switch {
	case u.stellar && own:
		return doubled
	case u.stellar:
		return plusFifth
	case u.typ == dex.Typeless, u.typ == dex.Stellar, !own && !tera:
		return unchanged
	case own && tera && adapts:
		return 9216
	case own && tera, adapts:
		return doubled
	}
	return plusHalf
}

func (u *use) basePower() int {
	switch {
	case u.given > 0:
		return u.given
	case u.rule.power != nil:
		return max(u.rule.power(u), 1)
	case u.move.Power == 0:
		return unknownPower
	}
	return u.move.Power
}

func (u *use) power() int {
	f, t, power := u.user, u.target, u.basePower()
	scale := unchanged.with(f.ability.power, u).with(t.shield().foePower, u).with(f.item.power, u).and(plusThirty.onlyIf(u.gem))
	if f.has(Charge) && u.typ == dex.Electric {
		scale = scale.and(doubled)
	}
	if f.b.s.Terrain != Bare {
		scale = scale.and(u.terrainFactor())
	}
	power = max(scale.with(u.rule.boost, u).of(power), 1)
	variable := u.rule.power != nil && (u.move.Power == 0 || u.move.Power == 150)
	if power < 60 && (f.Terastallized && f.Tera == u.typ || u.stellar) && u.move.Priority <= 0 && u.move.Hits[1] == 0 && !variable {
		return 60
	}
	return power
}

// unknownPower stands in, in an estimate, for a power that only chance or an item will settle.
const unknownPower = 60

func (u *use) terrainFactor() factor {
	f, t := u.user, u.target
	switch {
	case u.typ == dex.Ground && (u.move.Name == "Earthquake" || u.move.Name == "Bulldoze"):
		return halved.onlyIf(t.on(GrassyTerrain))
	case u.typ == dex.Dragon:
		return halved.onlyIf(t.on(MistyTerrain))
	}
	return plusThirty.onlyIf(u.typ == dex.Electric && f.on(ElectricTerrain) ||
		u.typ == dex.Grass && f.on(GrassyTerrain) || u.typ == dex.Psychic && f.on(PsychicTerrain))
}

// attackStat is the stat whose items and abilities count, whichever stat the move reads.
func (u *use) attackStat() dex.Stat {
	if u.category == dex.Special {
		return dex.SpA
	}
	return dex.Atk
}

func (u *use) defenseStat() dex.Stat {
	if u.category == dex.Special && !u.flags.Has(dex.HitsDefense) {
		return dex.SpD
	}
	return dex.Def
}

func (u *use) attack() int {
	f, guard, from, stat := u.user, u.target.shield(), u.user, u.attackStat()
	if u.flags.Has(dex.UsesOwnDefense) {
		stat = dex.Def
	} else if u.flags.Has(dex.UsesFoeAttack) {
		from = u.target
	}
	stage := from.Boosts[f.counterpart(stat)]
	if u.critical && stage < 0 || guard.is(unaware) {
		stage = 0
	}
	scale := unchanged.with(guard.foeAttack, u).with(f.ability.attack, u).with(f.item.attack, u)
	return scale.of(plusHalf.onlyIf(f.ability.is(hustles) && physical(u)).of(staged(from.Stats[stat], stage)))
}

func (u *use) defense() int {
	f, t, stat := u.user, u.target, u.defenseStat()
	stage := t.Boosts[stat]
	if u.critical && stage > 0 || f.ability.is(unaware) || u.flags.Has(dex.IgnoresDefenseStages) {
		stage = 0
	}
	defense := staged(t.Stats[t.counterpart(stat)], stage)
	if weather := f.b.sky(); weather == Sand && stat == dex.SpD && t.isA(dex.Rock) || weather == Snow && stat == dex.Def && t.isA(dex.Ice) {
		defense = plusHalf.of(defense)
	}
	return unchanged.with(t.shield().defense, u).with(t.item.defense, u).with(f.ability.foeDefense, u).of(defense)
}
