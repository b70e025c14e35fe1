// Package feature turns a battle into what a net reads. Package neural evaluates a [Position] and
// learns from an [Example]; packages learn and replay make examples out of games.
//
// Besides the plain facts, a position holds what the rule-based evaluation has worked out:
// the damage of each move, the duels between the Pokémon, and its verdict. A small net
// need not then learn the damage formula before it can learn anything else.
package feature

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/internal/input"
)

// A Position is a battle as a net sees it. Side 0 is the one to choose.
type Position struct {
	// Inputs can be copied and compared, but only package neural reads them.
	Inputs input.Packed
	// Legal is what side 0 may choose.
	Legal battle.Mask
	// Lead is the rules' evaluation before it is squeezed: that is tanh(Lead).
	Lead float32
}

// Of describes an unfinished battle as one side sees it.
func Of(s *battle.State, side int) Position {
	var e input.Encoder
	e.Reset(s)
	p := Position{Legal: s.Legal(side)}
	p.Lead = e.Encode(&p.Inputs, s, side)
	return p
}

// An Example is a position with what a net should learn to say about it.
type Example struct {
	Position
	// Policy is the mix to imitate. It is all zero if there is none.
	Policy [battle.ActionCount]float32
	// Value is the value to learn, from -1 to 1.
	Value float32
	// Result is 1 if side 0 won, -1 if it lost, and 0 if the game had no winner. There is then no value to learn.
	Result int8
	// Game is the same for all the examples of one game.
	Game uint32
}
