package battle

import "github.com/samuel/samuel/engine/pokemon/dex"

// Legal returns the actions that a side may choose now.
func (s *State) Legal(n int) Mask {
	loadRules()
	side := &s.Sides[n]
	switch {
	case s.Phase == Preview:
		return (1<<side.Size - 1) << 8
	case s.Phase == Over, s.Phase != Moving && !side.MustSwitch:
		return 0
	case s.Phase != Moving && side.Conditions[RevivalBlessing] > 0:
		return side.fallen()
	case s.Phase != Moving:
		return side.bench()
	case side.Active.Volatiles&committed != 0:
		return 1
	}
	legal := side.usable()
	if legal == 0 {
		legal = 1
	} else if !side.UsedTera && (side.copied == nil || side.copied.Base != "Ogerpon") {
		legal |= legal << 4
	}
	if !s.trapped(n) {
		legal |= side.bench()
	}
	return legal
}

// committed are the volatiles that leave no choice.
const committed Volatiles = 1<<Rampage | 1<<Charging | 1<<Recharge

// MoveFor returns the move that a side's action uses, which is zero while it recharges.
func (s *State) MoveFor(n int, a Action) dex.MoveID {
	loadRules()
	side := &s.Sides[n]
	switch {
	case a.Switches(), side.Active.Volatiles.Has(Recharge):
		return 0
	case side.Active.Volatiles&committed != 0:
		return side.Active.Locked
	case a == 0 && side.usable() == 0:
		return struggle
	}
	return side.Out().Moves[a.Place()]
}

func (s *Side) bench() (m Mask) {
	for i := range s.Team {
		m |= Mask(count(s.Team[i].HP > 0)) << SwitchTo(i)
	}
	return m &^ (1 << SwitchTo(int(s.Active.Slot)))
}

func (s *Side) fallen() (m Mask) {
	for i := range int(s.Size) {
		if s.Team[i].HP == 0 {
			m = m.With(SwitchTo(i))
		}
	}
	return m
}

// usable returns the moves that the Pokémon in battle may choose.
func (s *Side) usable() (m Mask) {
	p, a := s.Out(), &s.Active
	for i, pp := range p.PP {
		m |= Mask(count(pp > 0)&count(p.Moves[i] != 0)) << i
	}
	item := itemTraits[p.Item]
	if a.Volatiles&(silencing|1<<Encore) == 0 && a.Choice == 0 && !item.is(vest) && !a.Last.Data().Flags.Has(dex.NotTwice) {
		return m
	}
	for i, id := range p.Moves {
		switch move := id.Data(); {
		case a.Choice != 0 && id != a.Choice && item.is(choice), a.Volatiles.Has(Encore) && id != a.Encored,
			item.is(vest) && move.Category == dex.NoDamage, id == a.Last && move.Flags.Has(dex.NotTwice), a.forbids(id) != "":
			m &^= 1 << i
		}
	}
	return m
}

// silencing are the volatiles that forbid some moves.
const silencing Volatiles = 1<<Disable | 1<<Taunt | 1<<HealBlock | 1<<ThroatChop

// forbids names the volatile that stops a move even after it has been chosen, if there is one.
func (a *Active) forbids(id dex.MoveID) string {
	if a.Volatiles&silencing == 0 {
		return ""
	}
	switch move := id.Data(); {
	case a.Volatiles.Has(Disable) && id == a.Disabled:
		return "Disable"
	case a.Volatiles.Has(HealBlock) && move.Flags.Has(dex.Heals):
		return "move: Heal Block"
	case a.Volatiles.Has(ThroatChop) && move.Flags.Has(dex.Sound):
		return "move: Throat Chop"
	case a.Volatiles.Has(Taunt) && move.Category == dex.NoDamage:
		return "move: Taunt"
	}
	return ""
}

func (s *State) trapped(n int) bool {
	const held Volatiles = 1<<Bound | 1<<Trapped | 1<<NoRetreat
	side, traps := &s.Sides[n], s.abilityOf(1-n).traps
	if traps == nil && side.Active.Volatiles&held == 0 {
		return false
	}
	types, item := side.Types(), itemTraits[side.Out().Item]
	if types.Has(dex.Ghost) || item.is(shedShell) {
		return false
	}
	return side.Active.Volatiles&held != 0 || traps(types, s.grounded(side, s.abilityOf(n), item))
}

// abilityOf returns the working ability of a side's Pokémon.
func (s *State) abilityOf(n int) *trait {
	return abilityTraits[s.Sides[n].Active.Ability].facing(abilityTraits[s.Sides[1-n].Active.Ability])
}

// Types returns the types with which the Pokémon in battle takes a hit.
func (s *Side) Types() dex.Types {
	if p := s.Out(); p.Terastallized && p.Tera != dex.Stellar {
		return dex.Types{p.Tera}
	}
	types := s.Active.Types
	if s.Active.Volatiles.Has(Roost) {
		switch types {
		case dex.Types{dex.Flying}:
			return dex.Types{dex.Normal}
		case dex.Types{dex.Flying, types[1]}:
			return dex.Types{types[1]}
		case dex.Types{types[0], dex.Flying}:
			return dex.Types{types[0]}
		}
	}
	return types
}

func (s *State) grounded(side *Side, ability, item *trait) bool {
	if s.Gravity > 0 || side.Active.Volatiles.Has(SmackDown) {
		return true
	}
	return !side.Types().Has(dex.Flying) && !ability.is(floats) && !item.is(balloon) && !side.Active.Volatiles.Has(MagnetRise)
}
