package observe

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/protocol"
)

func (r *reader) health(side int, l protocol.Line) {
	c, ok := protocol.ParseCondition(l.Arg(1))
	if !ok {
		return
	}
	s, st, a := &r.Sides[side], &r.stints[side], &r.attack
	p, from := s.Out(), l.From().Name
	switch from {
	case "":
		if l.Kind != "-damage" {
			break
		}
		st.whole = false
		if a.move.Data().Category != dex.NoDamage && a.side != side {
			r.measure(c)
			r.hit()
			p.Hits++
		}
	case "Stealth Rock", "Spikes":
		if !st.tripped && (p.ItemState == Unknown || p.Ability == 0) {
			r.noteScene(side, Clue{Kind: HazardsHurt})
		}
		st.tripped, st.whole = true, false
	case "Sticky Barb":
		if barb := dex.ItemNamed(from); p.ItemState == Gone { // it changes hands without a word
			r.lose(1-side, barb)
			p.hold(barb)
		}
	case "confusion":
		r.stop(side)
	case "Healing Wish", "Lunar Dance":
		s.Conditions[battle.HealingWish] = 0
	}
	p.setHealth(c)
	st.whole = st.whole || p.HP == p.MaxHP
}

// measure keeps the damage of an attack's first hit as a clue to both Pokémon.
func (r *reader) measure(after protocol.Condition) {
	a := &r.attack
	if a.hits > 0 || a.odd || after.HP > 0 && after.MaxHP != r.Sides[1-a.side].Out().MaxHP {
		return
	}
	c := Clue{Kind: Dealt, Move: a.move, Critical: a.critical, HPAfter: after.HP, Scene: r.scene()}
	r.note(a.side, c)
	c.Kind = Took
	r.note(1-a.side, c)
	a.scene = c.Scene
}

// hit follows an attack that has struck its target or a substitute.
func (r *reader) hit() {
	a := &r.attack
	s, move := &r.Sides[a.side], a.move.Data()
	if a.hits++; move.Flags.Has(dex.Pivots) {
		r.stints[a.side].leaving = true
	}
	if self := move.Effect.Self; self != nil && self.Volatile == "lockedmove" && !s.Active.Volatiles.Has(battle.Rampage) && s.Active.Last == a.move {
		s.begin(battle.Rampage, 3)
		s.Active.Locked = a.move
	}
	if move.Name == "Rollout" {
		s.begin(battle.Rollout, 2)
		s.Active.Locked = a.move
	}
}

// closeAttack notes the items that an attack would have shown by now.
func (r *reader) closeAttack() {
	a := r.attack
	r.attack = attack{}
	user := &r.Sides[a.side]
	if a.scene == nil || user.Out().HP == 0 {
		return
	}
	if user.Out().ItemState == Unknown {
		r.note(a.side, Clue{Kind: NoRecoil, Move: a.move, Scene: a.scene})
	}
	if r.Sides[1-a.side].Out().ItemState == Unknown && a.move.Data().Flags.Has(dex.Contact) {
		r.note(1-a.side, Clue{Kind: NoHelmet, Move: a.move, Scene: a.scene})
	}
}

func (p *Pokemon) setHealth(c protocol.Condition) {
	if p.HP = c.HP; c.MaxHP > 0 {
		p.MaxHP = c.MaxHP
		if p.Stats[dex.HP] > 0 {
			p.Stats[dex.HP] = int16(c.MaxHP)
		}
	}
	if status := dex.StatusNamed(c.Status); status != p.Status {
		p.setStatus(status)
	}
}

func (p *Pokemon) setStatus(status dex.Status) { p.Status, p.Slept, p.Rested = status, 0, false }
