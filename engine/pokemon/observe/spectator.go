package observe

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
)

// inferPhase says who must choose next, from the log alone.
func (r *reader) inferPhase(v *View) {
	for side := range v.Sides {
		s := &v.Sides[side]
		switch {
		case !s.Out().Seen:
		case s.Out().HP == 0:
			s.MustSwitch = r.ended && s.Left() > 0
		default:
			s.MustSwitch = r.stints[side].leaving && s.Left() > 1 || s.Conditions[battle.RevivalBlessing] > 0
		}
		if s.MustSwitch && r.ended {
			v.Phase = battle.Replace
		} else if s.MustSwitch {
			v.Phase = battle.Pivot
		}
	}
}

// suggested is what a spectator can tell of my choices.
func (v *View) suggested() (legal battle.Mask) {
	s := &v.Sides[Me]
	var bench battle.Mask
	reviving := s.Conditions[battle.RevivalBlessing] > 0
	for slot := range s.Size {
		if (s.Team[slot].HP == 0) == reviving && (slot != int(s.Active.Slot) || v.Phase == battle.Preview) {
			bench = bench.With(battle.SwitchTo(slot))
		}
	}
	switch {
	case v.Phase == battle.Preview || s.MustSwitch:
		return bench
	case v.Phase != battle.Moving:
		return 0
	case s.Active.Volatiles&battle.Committed != 0:
		return legal.With(battle.UseMove(0, false))
	}
	for place, move := range s.Moves() {
		if move.PP() > 0 && s.allows(move.ID) {
			legal = legal.With(battle.UseMove(place, false)).With(battle.UseMove(place, !s.UsedTera))
		}
	}
	if s.Active.Volatiles&battle.Holding == 0 || s.Typing(int(s.Active.Slot)).Has(dex.Ghost) {
		legal |= bench
	}
	return legal
}

func (s *Side) allows(id dex.MoveID) bool {
	a, move := &s.Active, id.Data()
	return (a.Choice == 0 || a.Choice == id) && (a.Encored == 0 || a.Encored == id) && a.Disabled != id &&
		(move.Category != dex.NoDamage || !a.Volatiles.Has(battle.Taunt)) &&
		(!move.Flags.Has(dex.NotTwice) && !a.Volatiles.Has(battle.Torment) || a.Last != id) &&
		(!move.Flags.Has(dex.Sound) || !a.Volatiles.Has(battle.ThroatChop)) &&
		(!move.Flags.Has(dex.Heals) || !a.Volatiles.Has(battle.HealBlock))
}
