package observe

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
)

// Typing returns the types with which a member of the team would take a hit now.
func (s *Side) Typing(slot int) dex.Types {
	switch p := &s.Team[slot]; {
	case p.Terastallized && p.Tera != dex.Stellar:
		return dex.Types{p.Tera}
	case slot == int(s.Active.Slot) && p.Seen && s.Active.Types != (dex.Types{}):
		return s.Active.Types
	default:
		return p.Species.Types
	}
}

// MoveOf returns the move that one of my actions would use, or zero for a switch.
func (v *View) MoveOf(a battle.Action) dex.MoveID {
	s := &v.Sides[Me]
	switch move := s.Moves()[a.Place()&3]; {
	case a.Switches():
		return 0
	case s.Active.Volatiles.Has(battle.Recharge):
		return s.Active.Last
	case s.Active.Locked != 0 && (s.Active.Volatiles.Has(battle.Rampage) || s.Active.Volatiles.Has(battle.Charging)):
		return s.Active.Locked
	case move.PP() == 0:
		return dex.MoveNamed("Struggle")
	default:
		return move.ID
	}
}
