package observe

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

func (r *reader) enter(side int, id protocol.Ident, l protocol.Line) {
	who, disguised := r.unmasked[r.line]
	if !disguised {
		who = identity{id.Name, protocol.ParseDetails(l.Arg(1))}
	}
	c, ok := protocol.ParseCondition(l.Arg(2))
	if !ok {
		return
	}
	r.closeAttack()
	if !r.ended || r.stints[side].entering {
		r.settle()
	}
	s, st := &r.Sides[side], &r.stints[side]
	kind := Switched
	switch {
	case l.Kind == "drag":
		kind = Dragged
	case !s.Out().Seen:
		kind = Led
	case r.ended || st.acted || st.leaving:
		kind = Replaced
	}
	slot := r.arrival(side, who, c)
	if slot < 0 {
		return
	}
	p := &s.Team[slot]
	returning, before := p.Seen, p.Percent()
	r.leave(side, l.From().Name)
	p.Seen = true
	p.setHealth(c)
	if p.Ability == 0 && len(p.Species.Abilities) == 1 {
		p.Ability = p.Species.Abilities[0]
	}
	s.Active.Slot, s.Active.Types, s.Active.Ability = uint8(slot), p.Species.Types, p.Ability
	*st = stint{acted: true, entering: true, whole: p.HP == p.MaxHP}
	r.entries[side][slot] = entry{r.line, before}
	r.Phase = battle.Moving
	r.did(side, kind, 0)
	if who.details.Tera != "" {
		r.terastallize(side, dex.TypeNamed(who.details.Tera))
	}
	if returning && p.Ability == 0 && before > 0 && before < 100 && s.illusionist() < 0 {
		if p.Percent() > before {
			r.showAbility(side, dex.AbilityNamed("Regenerator"))
		} else {
			r.note(side, Clue{Kind: NoRegeneration})
		}
	}
}

// leave forgets what a Pokémon loses when it switches out, but for what its move passes on.
func (r *reader) leave(side int, by string) {
	s := &r.Sides[side]
	if p := s.Out(); isPassing(p.Species) {
		p.become(p.Built)
	}
	old := s.Active
	s.Active, s.Committed, s.LostItem = battle.Active{}, 0, false
	s.Transformed, s.Copied, s.CopiedMoves = false, 0, [4]Move{}
	s.Active.Inherit(&old, by)
	r.release(1 - side)
}

// release frees a Pokémon from what its opponent kept up by being there.
func (r *reader) release(side int) {
	for _, v := range []battle.Volatile{battle.Bound, battle.Trapped, battle.Attract, battle.SyrupBomb, battle.LockOn} {
		r.Sides[side].end(v)
	}
}

// settle draws the conclusions that wait for a move or an entry to be over.
func (r *reader) settle() {
	r.closeAttack()
	for side := range r.Sides {
		s, st := &r.Sides[side], &r.stints[side]
		p := s.Out()
		if st.entering && p.HP > 0 && (p.ItemState == Unknown || p.Ability == 0) {
			r.noteScene(side, Clue{Kind: Entered})
			if !st.tripped && s.Conditions[battle.StealthRock]+s.Conditions[battle.Spikes] > 0 {
				r.noteScene(side, Clue{Kind: HazardsMissed})
			}
		}
		st.entering = false
	}
}

func (r *reader) faint(side int) {
	s := &r.Sides[side]
	p := s.Out()
	p.setHealth(protocol.Condition{})
	if p.Terastallized = false; isPassing(p.Species) {
		p.become(p.Built)
	}
	s.Faints++
	s.Active = battle.Active{Slot: s.Active.Slot, Types: p.Species.Types, Ability: p.Ability}
	s.Transformed = false
	r.release(1 - side)
}
