package observe

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// enlist takes my team from my first request, as it was before the battle.
func (r *reader) enlist(first *protocol.Request) {
	s := &r.Sides[Me]
	s.Trainer = first.Side.Name
	s.Size = min(len(first.Side.Pokemon), len(s.Team))
	r.listed[Me] = s.Size
	for slot, given := range first.Side.Pokemon[:s.Size] {
		id, _ := protocol.ParseIdent(given.Ident)
		p := newPokemon(protocol.ParseDetails(given.Details))
		p.Name = id.Name
		if c, ok := protocol.ParseCondition(given.Condition); ok && c.MaxHP > 0 {
			p.HP, p.MaxHP = c.MaxHP, c.MaxHP
		}
		p.Stats = statsOf(given.Stats, p.MaxHP)
		for i, move := range given.Moves[:min(len(given.Moves), len(p.Moves))] {
			p.Moves[i].ID = dex.MoveNamed(move)
		}
		p.Ability, p.Tera = dex.AbilityNamed(given.BaseAbility), dex.TypeNamed(given.TeraType)
		p.Brought, p.BroughtKnown = dex.ItemNamed(given.Item), true
		p.hold(p.Brought)
		s.Team[slot] = p
	}
}

func statsOf(s protocol.Stats, maxHP int) dex.Stats {
	return dex.Stats{int16(maxHP), int16(s.Atk), int16(s.Def), int16(s.SpA), int16(s.SpD), int16(s.Spe)}
}

// places gives the place in the team of each Pokémon of a request, or -1.
func (s *Side) places(r *protocol.Request) []int {
	places := make([]int, len(r.Side.Pokemon))
	var taken [6]bool
	for i, given := range r.Side.Pokemon {
		id, _ := protocol.ParseIdent(given.Ident)
		base := speciesOf(protocol.ParseDetails(given.Details)).Base
		c, _ := protocol.ParseCondition(given.Condition)
		places[i] = best(s.Size, func(slot int) int {
			p := &s.Team[slot]
			if taken[slot] || p.Name != id.Name {
				return 0
			}
			// Only a format without Species Clause needs more than the name.
			sameMoves := len(given.Moves) > 0 && dex.MoveNamed(given.Moves[0]) == p.Moves[0].ID
			return rank(true, p.Built.Base == base, given.Active == (slot == int(s.Active.Slot)), sameMoves, p.HP == c.HP)
		})
		if places[i] >= 0 {
			taken[places[i]] = true
		}
	}
	return places
}

// obey completes a view with the last request, which has the last word on what is legal.
func (v *View) obey(r *protocol.Request, turnEnded bool) {
	me, foe := &v.Sides[Me], &v.Sides[Foe]
	places := me.places(r)
	if me.agrees(r) {
		for i, slot := range places {
			if slot >= 0 {
				me.refresh(slot, &r.Side.Pokemon[i])
			}
		}
		if len(r.Active) > 0 {
			me.refreshMoves(r.Active[0].Moves)
		}
	}

	var bench, fainted battle.Mask
	for i, slot := range places {
		switch given := &r.Side.Pokemon[i]; {
		case slot < 0:
		case strings.HasSuffix(given.Condition, "fnt"):
			fainted = fainted.With(battle.SwitchTo(slot))
		case !given.Active || r.TeamPreview:
			bench = bench.With(battle.SwitchTo(slot))
		}
	}
	interrupted := battle.Pivot
	if turnEnded {
		interrupted = battle.Replace
	}
	switch {
	case r.TeamPreview:
		v.Phase, v.Legal = battle.Preview, bench
	case slices.Contains(r.ForceSwitch, true):
		v.Phase, v.Legal, me.MustSwitch = interrupted, bench, true
		if me.Conditions[battle.RevivalBlessing] = 0; r.Side.Pokemon[0].Reviving {
			v.Legal, me.Conditions[battle.RevivalBlessing] = fainted, 1
		}
	case len(r.Active) > 0:
		v.Phase, v.Legal = battle.Moving, offered(&r.Active[0])
		me.MustSwitch, foe.MustSwitch = false, false
		if !r.Active[0].Trapped {
			v.Legal |= bench
		}
	case v.Phase != battle.Preview:
		v.Phase, me.MustSwitch, foe.MustSwitch = interrupted, false, true
	}
}

func offered(active *protocol.Active) (legal battle.Mask) {
	for place, move := range active.Moves[:min(len(active.Moves), 4)] {
		if !move.Disabled {
			legal = legal.With(battle.UseMove(place, false))
			if active.CanTerastallize != "" {
				legal = legal.With(battle.UseMove(place, true))
			}
		}
	}
	return legal
}

// agrees reports whether a request is of the moment that the log has reached.
func (s *Side) agrees(r *protocol.Request) bool {
	given, out := &r.Side.Pokemon[0], s.Out()
	id, _ := protocol.ParseIdent(given.Ident)
	c, ok := protocol.ParseCondition(given.Condition)
	return ok && c.HP == out.HP && out.Seen && (id.Name == out.Name || given.BaseAbility == "illusion")
}

// refresh takes what the log does not tell, such as healing on the bench or a new forme's stats.
func (s *Side) refresh(slot int, given *protocol.Pokemon) {
	p := &s.Team[slot]
	if c, ok := protocol.ParseCondition(given.Condition); ok {
		p.setHealth(c)
	}
	p.Stats = statsOf(given.Stats, p.MaxHP)
	p.hold(dex.ItemNamed(given.Item))
	p.Ability = dex.AbilityNamed(given.BaseAbility)
	if given.Active {
		if int(s.Active.Slot) != slot { // my own Illusion
			s.Active.Slot, s.Active.Types, p.Seen = uint8(slot), p.Species.Types, true
		}
		s.Active.Ability = cmp.Or(dex.AbilityNamed(given.Ability), p.Ability)
	}
}

func (s *Side) refreshMoves(given []protocol.Move) {
	if len(given) == 0 || given[0].MaxPP == 0 {
		return
	}
	for _, v := range [...]battle.Volatile{battle.Rampage, battle.Charging, battle.Uproar, battle.Rollout} {
		s.end(v)
	}
	moves := s.Moves()
	*moves = [4]Move{}
	for i, move := range given[:min(len(given), len(moves))] {
		id := dex.MoveNamed(move.ID)
		moves[i] = Move{id, uint8(max(id.Data().PP-move.PP, 0))}
	}
}
