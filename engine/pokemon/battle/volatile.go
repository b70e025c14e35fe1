package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// start gives it a volatile, if it can take that one now.
func (f *fighter) start(v Volatile, source *fighter, why cause) bool {
	if v == Rampage && f.has(v) {
		f.rampaging = f.Timers[v] >= 2
	}
	if f.HP == 0 || f.has(v) || f.shield().wards.Has(v) || !f.accepts(v, source) {
		return false
	}
	f.Volatiles.Add(v)
	if v < timedVolatiles {
		f.Timers[v] = f.duration(v, source, why)
	}
	switch v {
	case Encore:
		f.Encored = f.Last
	case Disable:
		f.Disabled = f.Last
	case Rampage:
		f.Locked, f.rampaging = f.b.uses[f.b.depth-1].id, true
	case Substitute:
		f.SubstituteHP = f.Stats[dex.HP] / 4
		f.stop(Bound)
	case SmackDown:
		f.fall()
	case Uproar:
		f.Locked = f.b.uses[f.b.depth-1].id
	case Bound:
		f.squeezed = source.item.has(bindingBand)
	default:
	}
	f.sayStart(v, why)
	if v == Attract && f.item.has(destinyKnot) {
		source.start(Attract, f, cause{})
	}
	return true
}

func (f *fighter) accepts(v Volatile, source *fighter) bool {
	switch v {
	case Confusion:
		return !f.on(MistyTerrain) && (source == f || f.side.Conditions[Safeguard] == 0)
	case Encore, Disable:
		i := f.place(f.Last)
		return f.Last != 0 && i >= 0 && f.PP[i] > 0 && (v == Disable || !f.Last.Data().Flags.Has(dex.NoEncore))
	case Yawn:
		return f.Status == dex.Healthy && !f.proofAgainst(dex.Sleep, source)
	case Attract:
		return f.Gender != 0 && source.Gender != 0 && f.Gender != source.Gender && source.HP > 0
	case Bound, SyrupBomb:
		return source.HP > 0
	case Trapped:
		return source.HP > 0 && !f.isA(dex.Ghost)
	case MagnetRise:
		return !f.has(SmackDown) && !f.has(Ingrain) && f.b.s.Gravity == 0
	case SmackDown:
		weighed := f.item.has(ironBall) || f.has(Ingrain) || f.b.s.Gravity > 0
		return (f.isA(dex.Flying) || f.ability.is(floats)) && !weighed || f.has(MagnetRise) || f.aloft()
	case Flinch:
		return !techniques[f.side.Queued].braces || !f.side.Queued.Data().Flags.Has(dex.Punch)
	case GastroAcid:
		return !f.abilityIsFixed()
	case Roost, TarShot:
		return !f.Terastallized
	default:
		return true
	}
}

func (f *fighter) duration(v Volatile, source *fighter, why cause) uint8 {
	turns := 2
	switch v {
	case Confusion:
		turns += count(why.name == "Axe Kick")
		turns += f.pick(Duration, 6-turns)
	case Rampage:
		turns += f.pick(Duration, 2)
	case Bound:
		if turns = 8; !source.item.has(gripClaw) {
			turns = 5 + source.pick(Duration, 2)
		}
	case Uproar:
		turns = 3
	case Taunt:
		turns = 3 + count(f.Turns > 0 && !f.willMove())
	case Encore:
		turns = 3 + count(!f.willMove())
	case Disable:
		turns = 5 - count(f.willMove() || why.kind == "ability: ")
	case Perish, SyrupBomb:
		turns = 4
	case MagnetRise:
		turns = 5
	default:
	}
	return uint8(turns)
}

// stop takes a volatile away without a word.
func (f *fighter) stop(v Volatile) {
	if !f.has(v) {
		return
	}
	f.Volatiles.Remove(v)
	if v < timedVolatiles {
		f.Timers[v] = 0
	}
	switch v {
	case Encore:
		f.Encored = 0
	case Disable:
		f.Disabled = 0
	case Rampage, Charging, Uproar, Rollout:
		f.Locked, f.rolls = 0, 0
	case FuryCutter:
		f.cuts = 0
	case AllySwitch:
		f.sidesteps = 0
	case Substitute:
		f.SubstituteHP = 0
	default:
	}
}

// end takes a volatile away, and says whether it was there.
func (f *fighter) end(v Volatile) bool {
	if !f.has(v) {
		return false
	}
	f.stop(v)
	f.say("-end", v.String())
	return true
}

// aloft reports whether it is in the air between the two turns of a move.
func (f *fighter) aloft() bool { return f.has(Charging) && f.Locked.Data().Flags.Has(dex.Airborne) }

// fall brings it down to the ground, which cancels a move that it was in the air for.
func (f *fighter) fall() {
	if f.stop(MagnetRise); f.aloft() {
		f.stop(Charging)
		f.side.Queued = 0
	}
}
