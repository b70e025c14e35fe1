package battle

import (
	"iter"
	"math/bits"
)

// An Action is one of the 14 choices: 0 to 3 use a move, 4 to 7 Terastallize and use it,
// and 8 to 13 choose a member of the team by its place at the start of the battle.
// Struggle and a move that the Pokémon is locked into are action 0.
type Action uint8

// ActionCount is how many actions there are.
const ActionCount = 14

// UseMove is the action that uses the move in a place, counted from 0.
func UseMove(place int, tera bool) Action {
	if tera {
		place += 4
	}
	return Action(place)
}

// SwitchTo is the action that chooses the Pokémon in a place, counted from 0.
func SwitchTo(place int) Action { return Action(8 + place) }

// Switches reports whether the action chooses a Pokémon.
func (a Action) Switches() bool { return a >= 8 }

// Terastallizes reports whether the action spends the side's Tera.
func (a Action) Terastallizes() bool { return a >= 4 && a < 8 }

// Place is the place of the action's move or Pokémon, counted from 0.
func (a Action) Place() int {
	if a.Switches() {
		return int(a - 8)
	}
	return int(a & 3)
}

// A Mask is a set of actions. A side that only waits has none.
type Mask uint16

// The actions of each kind.
const (
	PlainMoves Mask = 0x000f
	TeraMoves  Mask = 0x00f0
	Switches   Mask = 0x3f00
)

// Has reports whether a is in the set.
func (m Mask) Has(a Action) bool { return m&(1<<a) != 0 }

// With returns the set with a in it.
func (m Mask) With(a Action) Mask { return m | 1<<a }

// Count is the size of the set.
func (m Mask) Count() int { return bits.OnesCount16(uint16(m)) }

// Nth returns the action that has n smaller ones in the set.
func (m Mask) Nth(n int) Action {
	for range n {
		m &= m - 1
	}
	return Action(bits.TrailingZeros16(uint16(m)))
}

// All yields the actions in order.
func (m Mask) All() iter.Seq[Action] {
	return func(yield func(Action) bool) {
		for ; m != 0 && yield(m.Nth(0)); m &= m - 1 {
		}
	}
}
