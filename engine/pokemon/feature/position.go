// Package feature turns a battle into the numbers that a net reads.
//
// Besides the plain facts, a [Position] holds what the rule-based evaluation has worked out:
// the damage of each move, the duels between the Pokémon, and its verdict. A small net
// need not then learn the damage formula before it can learn anything else.
package feature

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
)

// How many numbers describe a move, a Pokémon and the field.
const (
	MoveInputs   = 24
	MemberInputs = 56
	FieldInputs  = 32
)

// A Position is a battle as a net sees it, packed into bytes. Side 0 is the one to choose.
type Position struct {
	members [2][6]member
	actives [2][activeInputs]packed
	field   [FieldInputs]packed
	// out is each side's place in battle.
	out [2]uint8
	// Legal is what side 0 may choose.
	Legal battle.Mask
	// Lead is the rules' evaluation before it is squeezed: that is tanh(Lead).
	Lead float32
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

const (
	activeInputs = 20
	storedInputs = MemberInputs - activeInputs - 8
	// moveFacts is how many of a move's inputs depend on the battle.
	moveFacts = 8
)

type member struct {
	tags   [3]uint16
	moves  [4]move
	inputs [storedInputs]packed
	status dex.Status
	// standing is 1 if it has not fainted.
	standing uint8
}

type move struct {
	id dex.MoveID
	// harm is its share of the HP left to the foe in battle, and spread its average share of each foe's full HP.
	harm, spread packed
	pp           uint8
	marks        uint8
}

// The marks of a move.
const (
	usable = 1 << iota
	usedLast
	pointless
	best // it harms the foe in battle most
)

// A packed is a number from -2 to 2, in steps of 1/64.
type packed int8

func pack(x float32) packed {
	switch {
	case x > 1.98:
		return 127
	case x < -1.98:
		return -127
	}
	return packed(int(x*64+128.5) - 128)
}

func (p packed) float() float32 { return float32(p) * (1.0 / 64) }

func unpack(dst []float32, from []packed) {
	for i, p := range from {
		dst[i] = p.float()
	}
}

func one(yes bool) float32 {
	if yes {
		return 1
	}
	return 0
}

// Standing reports whether a place holds a Pokémon that has not fainted.
func (p *Position) Standing(side, slot int) bool { return p.members[side][slot].standing != 0 }

// Out is the place of a side's Pokémon in battle, which may have fainted. It is -1 before the leads are out.
func (p *Position) Out(side int) int { return int(int8(p.out[side])) }

// Member writes a Pokémon's MemberInputs numbers, and returns the tags of its species, item and ability.
func (p *Position) Member(side, slot int, dst []float32) (tags [3]int) {
	m, out := &p.members[side][slot], slot == p.Out(side)
	unpack(dst, m.inputs[:])
	rest := dst[storedInputs:MemberInputs]
	clear(rest)
	if m.status != dex.Healthy && m.status <= dex.Freeze {
		rest[m.status-1] = 1
	}
	rest[6], rest[7] = float32(1-2*side), one(out)
	if out {
		unpack(rest[8:], p.actives[side][:])
	}
	return [3]int{int(m.tags[0]) % Tags, int(m.tags[1]) % Tags, int(m.tags[2]) % Tags}
}

// Move writes the MoveInputs numbers of a Pokémon's move, and returns its tag. An empty place is all zero.
func (p *Position) Move(side, slot, place int, dst []float32) (tag int) {
	m := &p.members[side][slot].moves[place]
	dst = dst[:MoveInputs]
	dst[0], dst[1], dst[2], dst[3] = m.harm.float(), one(m.harm >= 64), m.spread.float(), float32(min(m.pp, 8))/8
	dst[4], dst[5], dst[6], dst[7] = float32(m.marks&1), float32(m.marks>>1&1), float32(m.marks>>2&1), float32(m.marks>>3&1)
	tag = int(m.id % dex.MaxMoves)
	copy(dst[moveFacts:], tables().moves[tag][:])
	return tag
}

// Field writes the FieldInputs numbers of the field and of both sides.
func (p *Position) Field(dst []float32) { unpack(dst, p.field[:]) }
