package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// replace brings in the Pokémon of each side that must switch.
func (b *Simulator) replace(actions [2]Action) {
	var entering [2]*fighter
	count := 0
	for n := range b.fighters {
		f := &b.fighters[n]
		if !f.side.MustSwitch {
			continue
		}
		f.side.MustSwitch = false
		if f.side.Conditions[RevivalBlessing] > 0 {
			f.revive(actions[n].Place())
			continue
		}
		f.switchTo(actions[n].Place(), "switch")
		entering[count] = f
		count++
	}
	if count == 2 {
		entering = b.bySpeed()
	}
	b.arrive(entering[:count]...)
	b.afterAction()
}

func (f *fighter) revive(slot int) {
	p := &f.side.Team[slot]
	f.side.Conditions[RevivalBlessing], p.HP = 0, p.Stats[dex.HP]/2
	f.sayRevived(p)
}

// SendOut puts a member of the team in battle with no stages or volatiles, and with no
// effects of leaving or entering. It is for setting up positions.
func (s *Side) SendOut(slot int) {
	s.revert()
	p := &s.Team[slot]
	s.Active = Active{Slot: uint8(slot), Types: p.Species.Types, Ability: p.ownAbility()}
}

func (f *fighter) switchTo(slot int, verb string) {
	why := cause{}
	if f.pivot != 0 && verb == "switch" {
		why.name = f.pivot.String()
	}
	old, pivot := *f.Active, why.name
	if f.HP > 0 && f.b.s.Phase != Preview {
		f.run(f.ability.leave)
		f.depart()
	}
	if f.b.s.Phase == Preview { // the lead goes to the front, and the rest keep their order
		for ahead := slot - 1; ahead >= 0; ahead-- {
			f.side.swapRanks(uint8(ahead), uint8(slot))
		}
	} else {
		f.side.swapRanks(f.Slot, uint8(slot))
	}
	f.side.SendOut(slot)
	f.side.Queued = 0
	f.Pokemon, f.turn = f.side.Out(), turn{}
	f.Inherit(&old, pivot)
	f.b.bindTraits()
	if f.ability.is(illusory) {
		f.veil()
	}
	f.saySwitch(verb, why)
}

// Inherit takes over what the move with which the last Pokémon left passes on, if anything.
func (a *Active) Inherit(old *Active, move string) {
	passed := old.Volatiles
	switch move {
	case "Baton Pass":
		passed, a.Boosts = passed&BatonPassed, old.Boosts
	case "Shed Tail":
		passed &= 1 << Substitute
	default:
		return
	}
	a.Volatiles, a.SubstituteHP = a.Volatiles|passed, old.SubstituteHP
	for v := range timedVolatiles {
		a.Timers[v] = old.Timers[v] * uint8(count(passed.Has(v)))
	}
}

// depart ends what lasts only while it is in battle.
func (f *fighter) depart() {
	if f.foe.has(Bound) {
		f.foe.say("-end", "partiallytrapped", "[partiallytrapped]", "[silent]")
	}
	for _, tie := range [...]Volatile{Bound, Trapped, Attract, SyrupBomb} {
		f.foe.stop(tie)
	}
	f.foe.LockLost = f.foe.has(LockOn)
	f.side.revert()
	*f.Active = Active{Slot: f.Slot, Types: f.Species.Types}
	f.loseAbility(0)
}

// arrive is what happens to Pokémon that have just come in, the faster first.
func (b *Simulator) arrive(entering ...*fighter) {
	for _, f := range entering {
		f.meetSide()
		if b.settle(); b.s.Phase == Over {
			return
		}
		if f.HP > 0 {
			f.run(f.ability.enter)
			f.run(f.item.enter)
		}
	}
	for _, f := range entering {
		f.meetField()
	}
	b.takeStock()
}

func (f *fighter) meetField() {
	if f.HP > 0 {
		f.run(f.ability.field)
		f.run(f.item.field)
	}
}

// meetSide applies Healing Wish and the entry hazards.
func (f *fighter) meetSide() {
	lying := &f.side.Conditions
	if lying[HealingWish] > 0 {
		f.meetWish()
	}
	if lying[StealthRock]|lying[Spikes]|lying[ToxicSpikes]|lying[StickyWeb] == 0 {
		return
	}
	grounded, barefoot := f.grounded(), !f.item.is(boots)
	if lying[ToxicSpikes] > 0 && grounded && f.isA(dex.Poisonous) {
		f.clear(ToxicSpikes, cause{of: f})
	}
	if !barefoot {
		return
	}
	if lying[StealthRock] > 0 {
		f.hurt(f.maxHP()<<(2+dex.Rock.Doublings(f.side.Types()))/32, cause{name: "Stealth Rock"})
	}
	if !grounded {
		return
	}
	if layers := lying[Spikes]; layers > 0 {
		f.hurt(f.maxHP()/(10-2*int(layers)), cause{name: "Spikes"})
	}
	if layers := lying[ToxicSpikes]; layers > 0 {
		f.afflict(dex.Poison+dex.Status(layers-1), nil, cause{})
	}
	if lying[StickyWeb] > 0 && f.HP > 0 {
		f.say("-activate", "move: Sticky Web")
		f.boost(dex.Boosts{dex.Spe: -1}, f.foe, cause{})
	}
}

// meetWish takes up a Healing Wish or a Lunar Dance, if that would do it any good.
func (f *fighter) meetWish() {
	wish, name, pp := &f.side.Conditions[HealingWish], "Healing Wish", f.PP
	if *wish > 1 {
		name, f.PP = "Lunar Dance", f.fullPP()
	}
	if !f.full() || f.Status != dex.Healthy || f.PP != pp {
		*wish, f.HP, f.Status, f.Sleep = 0, f.Stats[dex.HP], dex.Healthy, 0
		f.sayHP("-heal", byMove(name))
	}
}

// draggable reports whether a move or a Red Card can force it out.
func (f *fighter) draggable() bool {
	return f.HP > 0 && f.side.bench() != 0 && !f.shield().is(anchored) && !f.has(Ingrain)
}

func (f *fighter) dragOut() {
	f.dragged = false
	if bench := f.side.bench(); f.HP > 0 && bench != 0 {
		f.side.MustSwitch = false
		f.switchTo(bench.Nth(f.pick(Drag, bench.Count())).Place(), "drag")
		f.b.arrive(f)
	}
}

// eject uses up its item to leave the battle.
func (f *fighter) eject() bool {
	if f.side.bench() == 0 || f.dragged || f.foe.ejected || !f.consume() {
		return false
	}
	f.side.MustSwitch, f.ejected = true, true
	return true
}
