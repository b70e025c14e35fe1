package feature

import (
	"encoding/binary"
	"errors"
	"math"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
)

// A codec passes over an Example's fields once to write them, or once to read them, so that the two cannot differ.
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

func code16[T uint16 | dex.MoveID | battle.Mask](c *codec, v *T) {
	if c.reading {
		*v, c.data = T(binary.LittleEndian.Uint16(c.data)), c.data[2:]
	} else {
		c.data = binary.LittleEndian.AppendUint16(c.data, uint16(*v))
	}
}

func (c *codec) word(v *uint32) {
	if c.reading {
		*v, c.data = binary.LittleEndian.Uint32(c.data), c.data[4:]
	} else {
		c.data = binary.LittleEndian.AppendUint32(c.data, *v)
	}
}

func (c *codec) float(v *float32) {
	bits := math.Float32bits(*v)
	if c.word(&bits); c.reading {
		*v = math.Float32frombits(bits)
	}
}

func (c *codec) packed(values []packed) {
	for i := range values {
		code8(c, &values[i])
	}
}

func (c *codec) example(e *Example) {
	for side := range e.members {
		for slot := range e.members[side] {
			m := &e.members[side][slot]
			for i := range m.tags {
				code16(c, &m.tags[i])
			}
			for i := range m.moves {
				move := &m.moves[i]
				code16(c, &move.id)
				code8(c, &move.harm, &move.spread)
				code8(c, &move.pp, &move.marks)
			}
			c.packed(m.inputs[:])
			code8(c, &m.status)
			code8(c, &m.standing)
		}
		c.packed(e.actives[side][:])
		code8(c, &e.out[side])
	}
	c.packed(e.field[:])
	code16(c, &e.Legal)
	c.float(&e.Lead)
	for i := range e.Policy {
		c.float(&e.Policy[i])
	}
	c.float(&e.Value)
	code8(c, &e.Result)
	c.word(&e.Game)
}

// ExampleSize is how many bytes an [Example] takes when it is stored.
const ExampleSize = 2*(6*(6+4*6+storedInputs+2)+activeInputs+1) + FieldInputs + 2 + 4*(battle.ActionCount+2) + 1 + 4

// AppendBinary adds the example's bytes to data. They mean the same only under the same [Layout].
func (e *Example) AppendBinary(data []byte) ([]byte, error) {
	c := codec{data: data}
	c.example(e)
	return c.data, nil
}

// UnmarshalBinary reads what AppendBinary wrote.
func (e *Example) UnmarshalBinary(data []byte) error {
	if len(data) != ExampleSize {
		return errors.New("feature: an example has the wrong size")
	}
	(&codec{data: data, reading: true}).example(e)
	if e.Out(0) < -1 || e.Out(0) > 5 || e.Out(1) < -1 || e.Out(1) > 5 || e.Legal >= 1<<battle.ActionCount {
		return errors.New("feature: an example is out of range")
	}
	return nil
}
