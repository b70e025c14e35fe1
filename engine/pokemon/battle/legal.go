package battle

import (
	"slices"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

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
	case side.Active.Volatiles&Committed != 0:
		return 1
	}
	legal := s.usable(n)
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

// MoveFor returns the move that a side's action uses, which is zero while it recharges.
func (s *State) MoveFor(n int, a Action) dex.MoveID {
	loadRules()
	side := &s.Sides[n]
	switch {
	case a.Switches(), side.Active.Volatiles.Has(Recharge):
		return 0
	case side.Active.Volatiles&Committed != 0:
		return side.Active.Locked
	case a == 0 && s.usable(n) == 0:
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

// usable returns the moves that a side's Pokémon in battle may choose.
func (s *State) usable(n int) (m Mask) {
	p, a := s.Sides[n].Out(), &s.Sides[n].Active
	for i, id := range p.Moves {
		if id != 0 && p.PP[i] > 0 && (id != belch || p.fed) && (id != stuffCheeks || p.Item.Data().Berry) {
			m |= 1 << i
		}
	}
	if a.Volatiles&(silencing|1<<Encore|1<<Torment) == 0 && a.Choice == 0 && !itemTraits[p.Item].is(vest) && !a.Last.Data().Flags.Has(dex.NotTwice) &&
		s.Gravity == 0 && !s.Sides[1-n].Active.Volatiles.Has(Imprison) {
		return m
	}
	item := s.itemOf(n, s.abilityOf(n))
	for i, id := range p.Moves {
		switch move := id.Data(); {
		case a.Choice != 0 && id != a.Choice && item.is(choice), a.Volatiles.Has(Encore) && id != a.Encored,
			item.is(vest) && move.Category == dex.NoDamage, id == a.Last && (move.Flags.Has(dex.NotTwice) || a.Volatiles.Has(Torment)),
			a.forbids(id) != "", s.bars(n, id) != "":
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

// bars is like [Active.forbids], for what stops a side's move from outside.
func (s *State) bars(n int, id dex.MoveID) string {
	switch foe := &s.Sides[1-n]; {
	case s.Gravity > 0 && id.Data().Flags.Has(dex.Airborne):
		return "move: Gravity"
	case foe.Active.Volatiles.Has(Imprison) && slices.Contains(foe.Out().Moves[:], id):
		return "move: Imprison"
	}
	return ""
}

func (s *State) trapped(n int) bool {
	side := &s.Sides[n]
	held := side.Active.Volatiles&Holding != 0 || s.FairyLock > 0
	if !held && abilityTraits[s.Sides[1-n].Active.Ability].traps == nil {
		return false
	}
	ability, traps := s.abilityOf(n), s.abilityOf(1-n).traps
	types, item := side.Types(), s.itemOf(n, ability)
	if types.Has(dex.Ghost) || item.is(shedShell) {
		return false
	}
	return held || traps != nil && traps(types, s.grounded(side, ability, item, true))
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

// grounded takes a Flying type to be off the ground only if byType.
func (s *State) grounded(side *Side, ability, item *trait, byType bool) bool {
	if s.Gravity > 0 || side.Active.Volatiles&(1<<SmackDown|1<<Ingrain) != 0 || item.has(ironBall) {
		return true
	}
	return (!byType || !side.Types().Has(dex.Flying)) && !ability.is(floats) && !item.is(balloon) && !side.Active.Volatiles.Has(MagnetRise)
}
