// Package input lays a battle out as the numbers that a net reads. Package feature is its public face.
//
// Stored weights and examples name their [Layout], and must stay usable in every later release. So what
// an input means here is fixed, and with it the judge's evaluation and the dex's lists of names. To
// change one, add a second layout beside this one, and choose between them by the file's header.
package input

import (
	"github.com/samuel/samuel/engine/pokemon/dex"
)

// How many numbers describe a move, a Pokémon and the field.
const (
	MoveInputs   = 24
	MemberInputs = 56
	FieldInputs  = 32
)

// Packed holds a position's inputs, most of them in a byte each. Side 0 is the one to choose.
// It has no methods, since they would be public through feature.Position.
type Packed struct {
	members [2][6]member
	actives [2][activeInputs]small
	field   [FieldInputs]small
	// out is each side's place in battle.
	out [2]uint8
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
	inputs [storedInputs]small
	status dex.Status
	// standing is 1 if it has not fainted.
	standing uint8
}

type move struct {
	id dex.MoveID
	// harm is its share of the HP left to the foe in battle, and spread its average share of each foe's full HP.
	harm, spread small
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

// A small is a number from -2 to 2, in steps of 1/64.
type small int8

func pack(x float32) small {
	switch {
	case x > 1.98:
		return 127
	case x < -1.98:
		return -127
	}
	return small(int(x*64+128.5) - 128)
}

func (s small) float() float32 { return float32(s) * (1.0 / 64) }

func unpack(dst []float32, from []small) {
	for i, s := range from {
		dst[i] = s.float()
	}
}

func one(yes bool) float32 {
	if yes {
		return 1
	}
	return 0
}

// Standing reports whether a place holds a Pokémon that has not fainted.
func Standing(p *Packed, side, slot int) bool { return p.members[side][slot].standing != 0 }

// Out is the place of a side's Pokémon in battle, which may have fainted. It is -1 before the leads are out.
func Out(p *Packed, side int) int { return int(int8(p.out[side])) }

// Member writes a Pokémon's MemberInputs numbers, and returns the tags of its species, item and ability.
func Member(p *Packed, side, slot int, dst []float32) (tags [3]int) {
	m, out := &p.members[side][slot], slot == Out(p, side)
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
func Move(p *Packed, side, slot, place int, dst []float32) (tag int) {
	m := &p.members[side][slot].moves[place]
	dst = dst[:MoveInputs]
	dst[0], dst[1], dst[2], dst[3] = m.harm.float(), one(m.harm >= 64), m.spread.float(), float32(min(m.pp, 8))/8
	dst[4], dst[5], dst[6], dst[7] = float32(m.marks&1), float32(m.marks>>1&1), float32(m.marks>>2&1), float32(m.marks>>3&1)
	tag = int(m.id % dex.MaxMoves)
	copy(dst[moveFacts:], tables().moves[tag][:])
	return tag
}

// Field writes the FieldInputs numbers of the field and of both sides.
func Field(p *Packed, dst []float32) { unpack(dst, p.field[:]) }
