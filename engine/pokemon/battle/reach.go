package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// reaches goes through all that may keep a move from its target, in Showdown's order.
func (u *use) reaches() bool {
	f, t := u.user, u.target
	venomous := u.move.Effect.Status == dex.Toxic && f.isA(dex.Poisonous)
	switch {
	case t.hidden() && !venomous && !u.unguarded() && techniques[t.Locked].exposedTo[u.move.Name] == 0:
		f.sayMiss()
	case t.on(PsychicTerrain) && u.priority() > 0:
		t.say("-activate", "move: Psychic Terrain")
	case t.has(QuickGuard) && u.flags.Has(dex.Blockable) && u.priority() > 0:
		u.blocked = true
		t.say("-activate", "move: Quick Guard")
	case t.has(WideGuard) && u.flags.Has(dex.Blockable) && u.flags.Has(dex.Spread):
		u.blocked = true
		t.say("-activate", "move: Wide Guard")
	case t.has(Protect) && u.flags.Has(dex.Blockable) && (u.attacks() || !techniques[t.Last].effect.attacksOnly):
		t.say("-activate", "move: Protect")
		if u.blocked = true; u.touches() {
			u.run(techniques[t.Last].guard)
		}
	case u.bounces():
	case u.absorbed():
		if ability := t.shield(); ability.absorbed == nil || !ability.absorbed(t) {
			t.sayWhy(t.byOwnAbility(), "-immune")
		}
	case u.immune():
		u.sayImmune()
	case !venomous && !u.aimed():
		f.sayMiss()
		if why := f.byItem(); f.item.has(blunderPolicy) && !u.flags.Has(dex.OneHitKO) && f.consume() {
			f.boost(dex.Boosts{dex.Spe: 2}, f, why)
		}
	default:
		if walls := Guarding &^ (1 << Endure); u.flags.Has(dex.BreaksProtect) && t.Volatiles&walls != 0 {
			t.Volatiles, t.Protects = t.Volatiles&^walls, 0
		}
		return true
	}
	return false
}

// absorbed reports whether the target's ability stops the move.
func (u *use) absorbed() bool {
	ability := u.target.shield()
	return ability.absorbs == u.typ && u.typ != dex.Typeless || u.flags.Has(ability.repels) || !u.attacks() && ability.is(goodAsGold)
}

func (u *use) immune() bool {
	t := u.target
	types := t.side.Types()
	switch {
	case u.flags.Has(dex.IgnoresImmunity):
	case u.typ == dex.Ground:
		if !t.b.s.grounded(t.side, t.shield(), t.item, !t.item.has(ringTarget)) {
			return true
		}
	case t.item.has(ringTarget):
	case u.typ.Misses(types) && (!u.scrappy || u.typ != dex.Normal && u.typ != dex.Fighting):
		return true
	}
	return u.flags.Has(dex.Powder) && (t.isA(dex.Grass) || t.is(powderproof)) ||
		!u.chosen().attacks() && u.user.ability.is(prankster) && !u.bounced && types.Has(dex.Dark) ||
		u.flags.Has(dex.OneHitKO) && (u.user.Level < t.Level || u.move.Type == dex.Ice && types.Has(dex.Ice)) ||
		u.rule.affects != nil && !u.rule.affects(u)
}

// hitChance is the percentage with which the move hits.
func (u *use) hitChance() int {
	f, t := u.user, u.target
	if u.accuracy == 0 {
		return 100
	}
	if u.flags.Has(dex.OneHitKO) {
		return u.accuracy + int(f.Level) - int(t.Level) - 10*count(u.move.Type == dex.Ice && !f.isA(dex.Ice))
	}
	scale := factor(6840).onlyIf(f.b.s.Gravity > 0).with(f.ability.accuracy, u).with(t.shield().foeAccuracy, u).
		with(f.item.accuracy, u).with(t.item.foeAccuracy, u)
	percent, stage := scale.of(u.accuracy), 0
	if t.shield().has(wonderSkin) && !u.attacks() {
		percent = scale.of(50)
	}
	if !t.shield().is(unaware) {
		stage = int(f.Boosts[dex.Accuracy])
	}
	if !u.flags.Has(dex.IgnoresEvasion) && !f.ability.is(unaware) {
		stage = min(max(stage-int(t.Boosts[dex.Evasion]), -6), 6)
	}
	num, den := 3+max(stage, 0), 3-min(stage, 0)
	if u.hit > 1 { // Showdown does not round down for a later hit
		return (percent*num + den - 1) / den
	}
	return percent * num / den
}

func (u *use) aimed() bool {
	f := u.user
	sharpened := f.has(Micle) && !u.flags.Has(dex.OneHitKO)
	if sharpened {
		f.stop(Micle)
	}
	return u.unguarded() || u.target.has(GlaiveRush) || u.tramples() || f.chance(Hit, plusFifth.onlyIf(sharpened).of(u.hitChance()), 100)
}

func (u *use) unguarded() bool {
	return u.user.ability.is(noGuard) || u.target.ability.is(noGuard) || u.user.has(LockOn) && !u.user.LockLost
}
