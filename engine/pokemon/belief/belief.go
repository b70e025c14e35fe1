// Package belief weighs the sets that each hidden Pokémon may have, and deals complete
// battle states to match, for a search to play out.
//
// It starts from the sets that Pokémon Showdown deals in its own formats, and applies
// Bayes' rule to each [observe.Clue]. Any part of a set may depart from its recipe, and no
// clue is trusted entirely, so a set that nobody listed wins once the evidence is for it.
package belief

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

// A Belief follows the views of one battle. Given a view that does not continue the
// last, it starts afresh. Once it is updated, several goroutines may sample that view at once.
type Belief struct {
	view *observe.View
	// suspects is nil for a Pokémon whose set is known.
	suspects [2][6]*suspect
	// known is the part of every sample that needs no guess.
	known battle.State
}

// New returns a Belief that has seen nothing.
func New() *Belief { return &Belief{} }

// Update takes in what is new in a view. The other methods call it when they need to.
func (b *Belief) Update(v *observe.View) {
	if v == b.view {
		return
	}
	weighed := 0
	if b.continuedBy(v) {
		weighed = len(b.view.Clues)
	} else {
		b.suspects = [2][6]*suspect{}
	}
	b.view = v

	// A Pokémon whose species, item or ability has come to light is weighed again from the start.
	var from [2][6]int
	oldest := weighed
	for side := range v.Sides {
		for slot := range v.Sides[side].Size {
			p, s := &v.Sides[side].Team[slot], &b.suspects[side][slot]
			switch {
			case side == observe.Me && !v.Spectator:
			case *s == nil || (*s).facts != factsOf(p):
				*s, oldest = newSuspect(p), 0
			default:
				from[side][slot] = weighed
			}
		}
	}
	for i := oldest; i < len(v.Clues); i++ {
		c := &v.Clues[i]
		if s := b.suspects[c.Side][c.Slot]; s != nil && i >= from[c.Side][c.Slot] {
			b.weigh(s, c)
		}
	}
	for side := range b.suspects {
		for slot, s := range b.suspects[side] {
			if s != nil {
				s.conclude(&v.Sides[side].Team[slot])
			}
		}
	}
	b.fillKnown()
}

func (b *Belief) continuedBy(v *observe.View) bool {
	old := b.view
	if old == nil || old.Revision != v.Revision || old.Seat != v.Seat || old.Spectator != v.Spectator || len(old.Clues) > len(v.Clues) {
		return false
	}
	// Clues are only ever added, and no two battles share a scene.
	for i := len(old.Clues) - 1; i >= 0; i-- {
		if old.Clues[i] != v.Clues[i] {
			return false
		}
		if old.Clues[i].Scene != nil {
			break
		}
	}
	return old.Sides[observe.Me].Size <= v.Sides[observe.Me].Size && old.Sides[observe.Foe].Size <= v.Sides[observe.Foe].Size
}
