package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// upkeep is the end of a turn. Each step is done for both Pokémon, the faster first,
// and only if it applies to one of them: most turns end with little to do.
func (b *Simulator) upkeep() {
	const timed Volatiles = 1<<timedVolatiles - 1
	first, second, s := &b.fighters[0], &b.fighters[1], b.s
	volatiles := first.Volatiles | second.Volatiles
	conditions := first.side.counting() || second.side.counting()
	b.ranked, b.late = false, true
	if s.Weather != Clear {
		b.weather()
	}
	if conditions {
		b.eachSide((*fighter).awaitAttack)
		b.eachSide((*fighter).awaitWish)
	}
	if s.Terrain == GrassyTerrain || first.recovers() || second.recovers() {
		b.each((*fighter).recover)
	}
	if volatiles&(1<<AquaRing|1<<Ingrain) != 0 {
		b.each((*fighter).takeRoot)
	}
	if volatiles.Has(LeechSeed) {
		b.each((*fighter).sufferSeed)
	}
	if first.poisoned() || second.poisoned() {
		b.each((*fighter).sufferPoison)
	}
	if first.Status == dex.Burn || second.Status == dex.Burn {
		b.each((*fighter).sufferBurn)
	}
	if volatiles&(timed|1<<Curse|1<<SaltCure) != 0 {
		b.each((*fighter).sufferVolatiles)
		b.each((*fighter).countDown)
	}
	for n := range b.fighters {
		f := &b.fighters[n]
		if f.Volatiles&Guarding == 0 {
			f.Protects = 0
		}
		f.Volatiles &^= Passing
	}
	if conditions {
		b.eachSide((*fighter).ageScreens)
	}
	if s.Phase == Over {
		return
	}
	b.ageField()
	if first.lingers() || second.lingers() {
		b.each((*fighter).linger)
	}
	if s.Phase != Over {
		b.takeStock()
		b.sayField(cause{}, "upkeep", "", "")
		b.afterAction()
	}
}

// counting reports whether any of the side's conditions is counting its turns.
func (s *Side) counting() bool {
	const size = FutureMove + 1 - Reflect
	return [size]uint8(s.Conditions[Reflect:]) != [size]uint8{}
}

func (f *fighter) recovers() bool { return f.ability.upkeep != nil || f.item.upkeep != nil }
func (f *fighter) lingers() bool  { return f.ability.lateUpkeep != nil || f.item.lateUpkeep != nil }

func (f *fighter) linger() {
	f.run(f.ability.lateUpkeep)
	f.run(f.item.lateUpkeep)
}

// upkeepOrder ranks the two when a step first needs it, and then holds for the rest of the turn's end.
func (b *Simulator) upkeepOrder() [2]*fighter {
	if !b.ranked {
		b.order, b.ranked = b.bySpeed(), true
	}
	return b.order
}

func (b *Simulator) each(step func(*fighter)) {
	for _, f := range b.upkeepOrder() {
		if f.HP > 0 && b.s.Phase != Over {
			step(f)
			b.settle()
		}
	}
}

// eachSide is like each, for steps that go on when the Pokémon has fainted.
func (b *Simulator) eachSide(step func(*fighter)) {
	for _, f := range b.upkeepOrder() {
		if b.s.Phase != Over {
			step(f)
			b.settle()
		}
	}
}

// expires counts down a timer that is running, and says whether it has just run out.
func expires(turns *uint8) bool {
	if *turns == 0 {
		return false
	}
	*turns--
	return *turns == 0
}

func (b *Simulator) weather() {
	order := b.upkeepOrder()
	if expires(&b.s.WeatherTurns) {
		order[0].setWeather(Clear, cause{})
		return
	}
	b.sayField(cause{}, "-weather", b.s.Weather.String(), "|[upkeep]")
	for _, f := range order {
		if f.HP == 0 {
			continue
		}
		if b.sky() == Sand && !f.sheltered() && !f.isA(dex.Rock) && !f.isA(dex.Ground) && !f.isA(dex.Steel) && !f.is(weatherproof) {
			f.hurt(f.maxHP()/16, cause{name: "Sandstorm"})
		}
		f.run(f.ability.weather)
	}
	b.update()
	b.settle()
}

func (f *fighter) awaitAttack() {
	side, b := f.side, f.b
	if !expires(&side.Conditions[FutureMove]) {
		return
	}
	move, user := side.Delayed, f.foe
	if user.Slot != side.DelayedBy || user.HP == 0 {
		b.absentSide = *user.side
		b.absentSide.SendOut(int(side.DelayedBy))
		b.absent = fighter{
			Pokemon: b.absentSide.Out(), Active: &b.absentSide.Active, side: &b.absentSide,
			ability: &noTrait, item: &noTrait, foe: f, b: b, n: user.n,
		}
		user = &b.absent
		user.Status = dex.Healthy
	}
	if side.Delayed, side.DelayedBy = 0, 0; f.HP == 0 {
		return
	}
	f.sayWhat("-end", "move: ", move.String())
	u := user.ready(move, false)
	u.flags = dex.Delayed
	if u.reaches() && u.strike() && user.HP > 0 {
		u.run(user.item.afterMove)
	}
	b.breaker = nil
}

func (f *fighter) awaitWish() {
	if expires(&f.side.Conditions[Wish]) {
		f.heal(int(f.side.WishHP), byMove("Wish"))
		f.side.WishHP = 0
	}
}

func (f *fighter) recover() {
	if f.on(GrassyTerrain) {
		f.heal(f.maxHP()/16, cause{name: "Grassy Terrain"})
	}
	f.run(f.ability.upkeep)
	f.run(f.item.upkeep)
}

func (f *fighter) takeRoot() {
	for _, v := range [...]Volatile{AquaRing, Ingrain} {
		if f.has(v) {
			f.absorb(f.maxHP()/16, cause{name: v.String()})
		}
	}
}

func (f *fighter) sufferSeed() {
	if f.has(LeechSeed) && f.foe.HP > 0 {
		if taken := f.hurt(f.maxHP()/8, cause{name: "Leech Seed", of: f.foe}); taken > 0 {
			f.foe.drain(taken, cause{})
		}
	}
}

func (f *fighter) sufferPoison() {
	if !f.poisoned() {
		return
	}
	damage := f.maxHP() / 8
	if f.Status == dex.Toxic {
		f.Toxic = min(f.Toxic+1, 15)
		damage = max(f.maxHP()/16, 1) * int(f.Toxic)
	}
	if f.ability.is(poisonHeal) {
		f.heal(f.maxHP()/8, f.byOwnAbility())
	} else {
		f.hurt(damage, cause{name: "psn"})
	}
}

func (f *fighter) sufferBurn() {
	if f.Status == dex.Burn {
		f.hurt(f.maxHP()/16>>count(f.ability.is(heatproof)), cause{name: "brn"})
	}
}

func (f *fighter) sufferVolatiles() {
	if f.has(Curse) {
		f.hurt(f.maxHP()/4, cause{name: "Curse"})
	}
	if f.has(Bound) && f.Timers[Bound] > 1 {
		f.hurt(f.maxHP()/(8-2*count(f.squeezed)), cause{name: "partiallytrapped"})
	}
	if f.has(SaltCure) {
		f.hurt(f.maxHP()<<count(f.isA(dex.Water) || f.isA(dex.Steel))/8, cause{name: "Salt Cure"})
	}
	if f.Timers[SyrupBomb] > 1 {
		f.boost(dex.Boosts{dex.Spe: -1}, f.foe, cause{})
	}
}

func (f *fighter) countDown() {
	if i := f.place(f.Encored); f.has(Encore) && (i < 0 || f.PP[i] == 0) {
		f.end(Encore)
	}
	if f.has(ThroatChop) && f.Timers[ThroatChop] > 1 {
		f.end(Uproar)
	}
	for v := Taunt; v < timedVolatiles; v++ {
		if !f.has(v) {
			continue
		}
		over := expires(&f.Timers[v])
		switch {
		case v == Perish:
			if f.sayWhat("-start", "perish", "0123"[f.Timers[v]&3:][:1]); over {
				f.faint()
			}
		case over && v == Yawn:
			f.end(v)
			f.afflict(dex.Sleep, nil, cause{})
		case over && Unannounced.Has(v):
			f.stop(v)
		case over:
			f.end(v)
		}
	}
	if f.Status == dex.Sleep {
		f.stop(Rampage)
	}
}

func (f *fighter) ageScreens() {
	for c := Reflect; c <= Mist; c++ {
		if expires(&f.side.Conditions[c]) {
			f.saySide("-sideend", c, cause{})
		}
	}
}

func (b *Simulator) ageField() {
	s := b.s
	if s.TrickRoom|s.Gravity|s.TerrainTurns|s.WonderRoom|s.MagicRoom|s.FairyLock|s.EchoTurns == 0 {
		return
	}
	b.upkeepOrder()
	for _, name := range [...]string{"Trick Room", "Gravity", "Wonder Room", "Magic Room"} {
		if expires(s.Lasting(name)) {
			b.sayField(cause{}, "-fieldend", "move: ", name)
			b.bindTraits()
		}
	}
	expires(&s.FairyLock)
	if expires(&s.EchoTurns) {
		s.Echo = 0
	}
	if expires(&b.s.TerrainTurns) {
		b.fighters[0].setTerrain(Bare, cause{})
	}
}
