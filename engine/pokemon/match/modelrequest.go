package match

import (
	"strings"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

// describe writes the request that Showdown would send the side n.
func (m *modelSeat) describe(s *battle.State, n int, update bool) *protocol.Request {
	side := &s.Sides[n]
	order := side.Order()
	r := &protocol.Request{Update: update, Side: protocol.Side{Name: m.name, ID: m.id, Pokemon: make([]protocol.Pokemon, side.Size)}}
	for i, slot := range order[:side.Size] {
		r.Side.Pokemon[i] = m.member(slot, &side.Team[slot])
	}
	out := &r.Side.Pokemon[0]
	out.Active, out.Reviving = true, side.Conditions[battle.RevivalBlessing] > 0
	if side.Active.Ability != 0 && side.Active.Ability != side.Out().Ability {
		out.Ability = dex.ID(side.Active.Ability.String())
	}
	switch {
	case s.Phase == battle.Preview:
		r.TeamPreview = true
	case s.Phase == battle.Moving:
		r.Active = []protocol.Active{options(s, n, update)}
	case side.MustSwitch:
		r.ForceSwitch = []bool{true}
	default:
		r.Wait = true
	}
	return r
}

// member describes a member of the team, working out only what has changed since the last request.
func (m *modelSeat) member(slot int, p *battle.Pokemon) protocol.Pokemon {
	listed, seen := &m.listed[slot], &m.seen[slot]
	if p.Build != seen.Build {
		ability := dex.ID(p.Ability.String())
		*listed = protocol.Pokemon{
			Ident: m.id + ": " + p.Species.Base, BaseAbility: ability, Ability: ability, TeraType: p.Tera.String(),
			Stats: protocol.Stats{
				Atk: int(p.Stats[dex.Atk]), Def: int(p.Stats[dex.Def]), SpA: int(p.Stats[dex.SpA]), SpD: int(p.Stats[dex.SpD]), Spe: int(p.Stats[dex.Spe]),
			},
		}
		for _, move := range p.Moves {
			if move != 0 {
				listed.Moves = append(listed.Moves, dex.ID(move.String()))
			}
		}
		*seen = battle.Pokemon{Build: p.Build, HP: -1}
	}
	if p.HP != seen.HP || p.Status != seen.Status {
		listed.Condition = p.Health(true)
	}
	if listed.Details == "" || p.Terastallized != seen.Terastallized || p.Spent != seen.Spent {
		listed.Details, _, _ = strings.Cut(p.Details(), ", tera:")
	}
	if p.Item != seen.Item {
		listed.Item = dex.ID(p.Item.String())
	}
	if listed.Terastallized = ""; p.Terastallized {
		listed.Terastallized = listed.TeraType
	}
	*seen = *p
	return *listed
}

// options says what the Pokémon in battle may do. A trap set by the foe's ability stays hidden until it is told.
func options(s *battle.State, n int, told bool) (active protocol.Active) {
	side, legal := &s.Sides[n], s.Legal(n)
	if legal&battle.Switches == 0 && side.Left() > 1 {
		active.Trapped = told || side.Active.Volatiles&(battle.Holding|battle.Committed) != 0 || s.FairyLock > 0
		active.MaybeTrapped = !active.Trapped
	}
	p := side.Out()
	if legal&battle.TeraMoves != 0 {
		active.CanTerastallize = p.Tera.String()
	}
	switch first := s.MoveFor(n, 0); {
	case first == 0:
		active.Moves = []protocol.Move{{Name: "Recharge", ID: "recharge"}}
	case first != p.Moves[0], side.Active.Locked != 0:
		active.Moves = []protocol.Move{{Name: first.String(), ID: dex.ID(first.String())}}
	default:
		active.Moves = make([]protocol.Move, 0, len(p.Moves))
		for i, id := range p.Moves {
			if move := id.Data(); id != 0 {
				active.Moves = append(active.Moves, protocol.Move{
					Name: move.Name, ID: dex.ID(move.Name), PP: int(p.PP[i]), MaxPP: move.PP, Disabled: protocol.Flag(!legal.Has(battle.UseMove(i, false))),
				})
			}
		}
	}
	return active
}
