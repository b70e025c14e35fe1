package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// A use is a move as one Pokémon is using it now.
type use struct {
	user, target *fighter
	move         *dex.Move
	rule         *technique
	flags        dex.Flags
	id           dex.MoveID
	typ          dex.Type
	category     dex.Category
	aim          dex.Target
	// converted says that an ability changed its type, and sheer that one traded its secondaries for power.
	converted, sheer bool
	// serene doubles the secondaries' chances, and scrappy lets Normal and Fighting hit Ghost.
	serene, scrappy, infiltrates, bounced bool
	// estimate says that only the damage is wanted, so nothing may change.
	estimate bool
	// critical and doublings describe the hit in progress, and substitute says that one took it.
	critical, substitute bool
	// stellar says that the user's Stellar Tera strengthens it.
	stellar bool
	// blocked says that the move stopped without failing, and delegated that it used another, whose result counts.
	blocked, delegated bool
	// startles adds a chance of flinching, and gem says that a gem was spent on it.
	startles, gem bool
	// given, unless zero, replaces the move's power.
	given     int
	doublings int
	accuracy  int
	// hit counts from 1, and hits is set where a move decides its own count.
	hit, hits int
	total     int
}

func (u *use) run(hook func(*use)) {
	if hook != nil {
		hook(u)
	}
}

// chosen is the use that the turn's action began with: this one, or the one that called it.
func (u *use) chosen() *use { return &u.user.b.uses[0] }

func (u *use) priority() int { return u.chosen().user.priority(u.chosen().id) }

func (u *use) attacks() bool { return u.category != dex.NoDamage }

// touches reports whether the user suffers what contact brings.
func (u *use) touches() bool { return u.flags.Has(dex.Contact) && !u.user.item.is(padded) }

// ready sets up a use of a move, with what the move, the ability and the item change in it.
func (f *fighter) ready(id dex.MoveID, estimate bool) *use {
	b, move := f.b, id.Data()
	u := &b.uses[b.depth]
	*u = use{
		user: f, target: f.foe, move: move, rule: techniques[id], id: id, hit: 1, estimate: estimate,
		flags: move.Flags, typ: move.Type, category: move.Category, aim: move.Target, accuracy: move.Accuracy,
	}
	u.run(u.rule.prepare)
	u.run(f.ability.prepare)
	u.run(f.item.prepare)
	if u.aim == dex.Self {
		u.target = f
	}
	u.stellar = f.Terastallized && f.Tera == dex.Stellar && f.side.dimmed&(1<<u.typ) == 0 && u.typ != dex.Typeless
	if u.flags.Has(dex.IgnoresAbility) {
		b.breaker = f
	}
	return u
}

// use carries out a move that has been paid for, or that something else has called, and says whether it worked.
func (f *fighter) use(id dex.MoveID, why cause, bounced bool) bool {
	b := f.b
	if b.depth == len(b.uses)-1 {
		return false
	}
	u := f.ready(id, false)
	u.bounced = bounced
	b.depth++
	f.sayMove(u, why)
	b.latest, f.lastType = id, u.typ
	worked := u.begin(why == cause{} || why.kind == "move: ") && u.perform()
	if !u.delegated {
		f.Failed, f.worked = !worked && !u.blocked, worked
	}
	if worked {
		u.finish()
	}
	u.run(u.rule.done)
	b.depth--
	return worked
}

// begin is what comes before a move reaches for its target. It says whether the move goes on.
func (u *use) begin(paid bool) bool {
	f, foe := u.user, u.user.foe
	atFoe := u.aim == dex.Foe
	if paid && foe.ability.is(pressure) && (atFoe || u.aim == dex.WholeField || u.flags.Has(dex.Pressured)) {
		f.spendPP(u.chosen().id, 1)
	}
	if u.flags.Has(dex.Airborne) && f.b.s.Gravity > 0 { // it was called by another move
		f.say("cant", "move: Gravity", u.move.Name)
		return false
	}
	if u.flags.Has(dex.Explodes) {
		if f.ability.is(damp) || foe.shield().is(damp) {
			return u.fail()
		}
		f.faint()
	}
	if u.aim == dex.Ally || atFoe && foe.HP == 0 && !u.flags.Has(dex.Delayed|dex.Charges) {
		f.stop(Charging)
		return u.fail()
	}
	wound := f.has(Charging)
	if u.flags.Has(dex.Charges) && !u.charged() {
		u.blocked = true
		return false
	}
	if f.item.has(metronome) && !u.rule.calls {
		u.keepTime(wound)
	}
	if atFoe && foe.shield().is(dazzling) && u.priority() > 0 {
		foe.announce()
		return u.fail()
	}
	return true
}

// charged spends the first turn of a two-turn move, and says whether it strikes now.
func (u *use) charged() bool {
	f := u.user
	if f.has(Charging) {
		f.stop(Charging)
		return true
	}
	f.say("-prepare", u.move.Name)
	if u.rule.charge != nil && u.rule.charge(u) || f.item.is(powerHerb) && f.consume() {
		f.say("-anim", u.move.Name)
		return true
	}
	if f.ability.is(protean) {
		f.becomeType(u.typ)
	}
	f.Volatiles.Add(Charging)
	f.Locked, f.Timers[Charging] = u.id, 2
	return false
}

func (u *use) fail() bool {
	u.user.say("-fail")
	return false
}

// perform says whether the move worked.
func (u *use) perform() bool {
	f := u.user
	if u.rule.try != nil && !u.rule.try(u) || u.flags.Has(dex.Stalls) && !f.stalls() {
		return u.fail()
	}
	if u.flags.Has(dex.Delayed) {
		return u.foresee()
	}
	if f.ability.is(protean) && !u.bounced && !u.rule.calls {
		f.becomeType(u.typ)
	}
	switch u.aim {
	case dex.FoeSide:
		return !u.bounces() && (u.apply(&u.rule.effect, u.target) || u.fail())
	case dex.OwnSide, dex.WholeField, dex.Self:
		return u.takeEffect(f)
	default:
	}
	if u.target.HP > 0 && u.reaches() && u.strike() {
		return true
	}
	if u.flags.Has(dex.Crashes | dex.CostsHalf) {
		f.hurt((f.maxHP()+count(u.flags.Has(dex.CostsHalf)))/2, cause{name: u.move.Name})
	}
	return false
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// stalls says whether a protecting move works: each one in a row is a third as likely.
func (f *fighter) stalls() bool {
	if !f.foe.willMove() || !f.chance(Stall, 1, oddsAfter(f.Protects)) {
		return false
	}
	f.Protects = saturated(f.Protects)
	return true
}

func oddsAfter(uses uint8) int { return [...]int{1, 3, 9, 27, 81, 243, 729}[min(uses, 6)] }

func (u *use) foresee() bool {
	side := u.target.side
	if side.Conditions[FutureMove] > 0 {
		return u.fail()
	}
	side.Conditions[FutureMove], side.Delayed, side.DelayedBy = 3, u.id, u.user.Slot
	u.user.sayWhat("-start", "move: ", u.move.Name)
	u.blocked = true
	return false
}

func (u *use) bounces() bool {
	foe := u.user.foe
	if !u.flags.Has(dex.Reflectable) || u.bounced || !foe.shield().is(bounces) || foe.hidden() {
		return false
	}
	failed := foe.Failed
	foe.use(u.id, foe.byAbility(), true)
	foe.Failed = failed
	return true
}

// finish is what follows a move that worked.
func (u *use) finish() {
	f := u.user
	if u.move.Afterwards != (dex.Boosts{}) && !u.sheer {
		f.boost(u.move.Afterwards, f, cause{})
	}
	if !u.sheer && f.HP > 0 {
		u.run(u.rule.finish)
		u.run(f.ability.afterMove)
		u.run(f.item.afterMove)
	}
}
