package input

import (
	"encoding/binary"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

// A codec passes over the fields of a Packed once to write them, or once to read them, so that the two cannot differ.
type codec struct {
	data    []byte
	reading bool
}

func code8[T ~uint8 | ~int8](c *codec, values ...*T) {
	for _, v := range values {
		if c.reading {
			*v, c.data = T(c.data[0]), c.data[1:]
		} else {
			c.data = append(c.data, byte(*v))
		}
	}
}

func code16[T uint16 | dex.MoveID](c *codec, v *T) {
	if c.reading {
		*v, c.data = T(binary.LittleEndian.Uint16(c.data)), c.data[2:]
	} else {
		c.data = binary.LittleEndian.AppendUint16(c.data, uint16(*v))
	}
}

func (c *codec) smalls(values []small) {
	for i := range values {
		code8(c, &values[i])
	}
}

func (c *codec) inputs(p *Packed) {
	for side := range p.members {
		for slot := range p.members[side] {
			m := &p.members[side][slot]
			for i := range m.tags {
				code16(c, &m.tags[i])
			}
			for i := range m.moves {
				move := &m.moves[i]
				code16(c, &move.id)
				code8(c, &move.harm, &move.spread)
				code8(c, &move.pp, &move.marks)
			}
			c.smalls(m.inputs[:])
			code8(c, &m.status)
			code8(c, &m.standing)
		}
		c.smalls(p.actives[side][:])
		code8(c, &p.out[side])
	}
	c.smalls(p.field[:])
}

// Size is how many bytes a [Packed] takes when it is stored.
const Size = 2*(6*(6+4*6+storedInputs+2)+activeInputs+1) + FieldInputs

// Append adds the bytes of p to data. They mean the same only under the same [Layout].
func Append(data []byte, p *Packed) []byte {
	c := codec{data: data}
	c.inputs(p)
	return c.data
}

// Decode reads what [Append] wrote, and reports whether a net can safely read the result.
func Decode(p *Packed, data [Size]byte) bool {
	(&codec{data: data[:], reading: true}).inputs(p)
	return min(Out(p, 0), Out(p, 1)) >= -1 && max(Out(p, 0), Out(p, 1)) < len(p.members[0])
}
