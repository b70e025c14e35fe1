package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

func (u *use) behindSubstitute() bool {
	return u.target.has(Substitute) && !u.infiltrates && !u.flags.Has(dex.BypassesSubstitute)
}

func (u *use) hitCount() int {
	f, least, most := u.user, u.move.Hits[0], u.move.Hits[1]
	switch {
	case u.hits > 0:
		return u.hits
	case most == 10 && f.item.is(loadedDice):
		return most - f.pick(HitCount, 7)
	case least == most, f.ability.is(skillLink):
		return max(most, 1)
	}
	hits := int("22222223333333444555"[f.pick(HitCount, 20)] - '0')
	if hits < 4 && f.item.is(loadedDice) {
		return 5 - f.pick(HitCount, 2)
	}
	return hits
}

// strike lands a move that has reached its target, and says whether it did anything.
func (u *use) strike() bool {
	f, t, b := u.user, u.target, u.user.b
	if !u.attacks() {
		if u.behindSubstitute() {
			return u.fail()
		}
		return u.takeEffect(t)
	}
	landed := 0
	for hits := u.hitCount(); landed < hits && t.HP > 0; {
		if u.hit = landed + 1; landed > 0 && u.flags.Has(dex.EachHitMayMiss) && !u.aimed() {
			break
		}
		u.land()
		landed++
		if b.update(); f.HP == 0 || f.Status == dex.Sleep && hits > 1 {
			break
		}
	}
	b.settle()
	if u.move.Hits[1] > 1 || u.hits > 0 {
		t.sayNumber("-hitcount", landed)
	}
	u.recoil(u.total)
	if u.substitute {
		return true
	}
	t.Hits = min(t.Hits+uint8(landed), 6)
	b.update()
	if t.HP > 0 && !u.sheer {
		if t.Status == dex.Freeze && u.flags.Has(dex.ThawsTarget) {
			t.cure(cause{})
		}
		u.run(t.ability.afterStruck)
		u.run(t.item.afterStruck)
	}
	return true
}

// land is one hit of an attack.
func (u *use) land() {
	f, t := u.user, u.target
	u.run(u.rule.before)
	u.run(f.ability.lunges)
	u.run(f.item.lunges)
	u.substitute = u.behindSubstitute()
	damage := u.rollDamage()
	if u.substitute {
		u.hitSubstitute(damage)
	} else if u.meetsIce() {
		t.say("-activate", "ability: Ice Face")
		t.unmasked = true
	} else if damage = t.withstand(damage, u.rule.spares); damage > 0 {
		damage = t.lose(damage, cause{})
		u.total, t.wounded = u.total+damage, true
		t.taken[u.category], t.slain = int16(damage), t.HP == 0 && !u.flags.Has(dex.Delayed)
		if drain := u.move.Drain; drain[0] > 0 {
			f.drain((2*damage*drain[0]+drain[1])/(2*drain[1]), cause{name: "drain", of: t})
		}
	}
	u.followHit()
	if u.substitute {
		return
	}
	if t.Status == dex.Freeze && u.typ == dex.Fire {
		t.cure(cause{})
	}
	if techniques[t.side.Queued].braces {
		u.run(techniques[t.side.Queued].guard)
	}
	t.unveil()
	first, second := t.ability, t.item
	if second.is(thorny) && !first.is(thorny) {
		first, second = second, first
	}
	u.run(first.struck)
	u.run(second.struck)
	u.run(f.ability.strikes)
	if f.HP > 0 {
		u.run(u.rule.after)
	}
}

// followHit applies an attack's sure effects, then its secondary ones.
func (u *use) followHit() {
	f, t, e := u.user, u.target, &u.rule.effect
	if !u.substitute && e.acts {
		u.apply(e, t)
	}
	if !u.substitute && u.rule.hit != nil {
		u.rule.hit(u)
	}
	if u.flags.Has(dex.Sacrifices) {
		f.faint()
	}
	if u.flags.Has(dex.Pivots) && f.HP > 0 && f.side.bench() != 0 {
		f.side.MustSwitch, f.pivot = true, u.id
	}
	if u.sheer {
		return
	}
	if e.self != nil && f.chance(SideEffect, e.self.chance<<count(u.serene), 100) {
		u.apply(e.self, f)
	}
	for i := range u.rule.secondaries {
		switch e := &u.rule.secondaries[i]; {
		case e.self != nil:
			if f.chance(SideEffect, e.chance<<count(u.serene), 100) {
				u.apply(e.self, f)
			}
		case !u.substitute && !t.is(shielded) && f.chance(SideEffect, e.chance<<count(u.serene), 100):
			u.apply(e, t)
			u.run(u.rule.secondary)
		}
	}
	if u.startles && !u.substitute && !t.is(shielded) && f.chance(SideEffect, 10<<count(u.serene), 100) {
		t.start(Flinch, f, cause{})
	}
	if u.flags.Has(dex.Phazes) && !u.substitute && f.HP > 0 && t.draggable() {
		t.dragged = true
	}
}

func (u *use) hitSubstitute(damage int) {
	f, t := u.user, u.target
	damage = min(damage, int(t.SubstituteHP))
	if t.SubstituteHP -= int16(damage); t.SubstituteHP == 0 {
		t.end(Substitute)
	} else {
		t.say("-activate", "move: Substitute", "[damage]")
	}
	u.recoil(damage)
	if drain := u.move.Drain; drain[0] > 0 {
		f.drain((damage*drain[0]+drain[1]-1)/drain[1], cause{name: "drain", of: t})
	}
	if f.HP > 0 {
		u.run(u.rule.after)
	}
	if t.item.is(balloon) {
		u.run(t.item.struck)
	}
}

// withstand returns what is left of a blow after all that saves a Pokémon from one.
func (f *fighter) withstand(damage int, spared bool) int {
	if f.disguised() {
		f.say("-activate", "ability: Disguise")
		f.sayHP("-damage", cause{})
		f.unmasked = true
		return 0
	}
	banded := f.item.has(focusBand) && f.chance(Whim, 1, 10)
	switch {
	case damage < int(f.HP):
		return damage
	case f.has(Endure):
		f.say("-activate", "move: Endure")
	case spared:
	case banded:
		f.say("-activate", "item: Focus Band")
	case f.full() && f.shield().is(sturdy):
		f.announce()
	case f.full() && f.item.is(sash):
		f.consume()
	default:
		return damage
	}
	return int(f.HP) - 1
}

func (f *fighter) disguised() bool {
	return f.shield().is(disguise) && !f.Spent && f.side.copied == nil
}

func (u *use) recoil(dealt int) {
	switch f, share := u.user, u.move.Recoil; {
	case dealt == 0:
	case u.id == struggle:
		f.lose((f.maxHP()+2)/4, cause{name: "recoil"})
	case u.flags.Has(dex.CostsHalf):
		f.hurt((f.maxHP()+1)/2, cause{name: u.move.Name})
	case share[0] > 0 && !f.ability.is(rockHead):
		f.hurt((2*dealt*share[0]+share[1])/(2*share[1]), cause{name: "Recoil"})
	}
}

// takeEffect applies a status move to its target, and says whether it did anything.
func (u *use) takeEffect(t *fighter) bool {
	f, e := u.user, &u.rule.effect
	worked := e.acts && u.apply(e, t)
	if share := u.move.Heal; share[0] > 0 {
		worked = t.heal((2*t.maxHP()*share[0]+share[1])/(2*share[1]), cause{})
	}
	if u.rule.hit != nil {
		worked = u.rule.hit(u) || worked
	}
	if u.flags.Has(dex.Phazes) && t.draggable() {
		t.dragged, worked = true, true
	}
	if u.flags.Has(dex.Pivots) && f.HP > 0 && (f.side.bench() != 0 || f.side.Conditions[RevivalBlessing] > 0) {
		f.side.MustSwitch, f.pivot, worked = true, u.id, true
	}
	if u.flags.Has(dex.Sacrifices) {
		f.faint()
	}
	if !worked {
		u.sayFailure(t)
		return false
	}
	if e.self != nil {
		u.apply(e.self, f)
	}
	f.b.update()
	return true
}
