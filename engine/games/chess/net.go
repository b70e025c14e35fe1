package chess

import (
	_ "embed" // for the net's weights
	"encoding/binary"
	"sync"
)

const (
	neurons = 64
	// A feature is a piece of one's own or of the other side, of some kind, on some square.
	features = 2 * 6 * 64
	// A neuron is fully on at lit, and gain units of its say make a hundredth of a pawn.
	lit, gain = 256, 16
)

// netWeights are those of a net with one hidden layer, which learns what the evaluation's terms leave out.
// Each side looks at the board through the same neurons, from its own end and with its king on the right.
type netWeights struct {
	Features [features][neurons]int16
	Bias     [neurons]int16
	// Say is each neuron's worth in the middlegame and in the ending, for the side to move and for the other.
	Say [2][2][neurons]int16
}

//go:embed tuned.net
var tunedNetFile []byte

var tunedNet = sync.OnceValue(func() *net {
	var w netWeights
	if _, err := binary.Decode(tunedNetFile, binary.LittleEndian, &w); err != nil {
		panic(err)
	}
	return newNet(&w)
})

// A net is netWeights laid out for speed.
type net struct {
	features [features]sums
	bias     sums
	say      [fullPhase + 1][2][neurons]int16
}

func newNet(w *netWeights) *net {
	n := &net{bias: packed(&w.Bias, zero)}
	for f := range n.features {
		n.features[f] = packed(&w.Features[f], 0)
	}
	for phase := range n.say {
		for side := range 2 {
			for i := range neurons {
				n.say[phase][side][i] = int16((int(w.Say[0][side][i])*phase + int(w.Say[1][side][i])*(fullPhase-phase)) / fullPhase)
			}
		}
	}
	return n
}

// angle turns a square into what it is to a side: xor it with this.
func (p *Position) angle(side int) int {
	if (p.kinds[king]&p.sides[side&1]).first()&7 < 4 {
		return 56*side + 7
	}
	return 56 * side
}

// feature is what a side sees on an occupied square.
func (p *Position) feature(square, side, angle int) int {
	return (int(p.sides[^side&1]>>square&1)*6+int(p.kindAt(only(square))-pawn))*64 + (square ^ angle)
}

// A glance is what the neurons made of the last position seen from some angle.
type glance struct {
	at   Position
	sums sums
}

// shift brings the glance to p. A search moves by small steps, so only a few squares will have changed.
func (g *glance) shift(n *net, p *Position, side, angle int) {
	was := &g.at
	changed := was.sides[0] ^ p.sides[0]
	for k := pawn; k <= king; k++ {
		changed |= was.kinds[k] ^ p.kinds[k]
	}
	for left := changed & was.occupied(); left != 0; left &= left - 1 {
		subtract(&g.sums, &n.features[was.feature(left.first(), side, angle)])
	}
	for left := changed & p.occupied(); left != 0; left &= left - 1 {
		add(&g.sums, &n.features[p.feature(left.first(), side, angle)])
	}
	was.kinds, was.sides = p.kinds, p.sides
}

// hunch is what the net adds to the evaluation, for the side to move.
func (j *judge) hunch(p *Position, phase int) int {
	total := 0
	for side := range 2 {
		angle := p.angle(side)
		g := &j.glances[side][angle&1]
		g.shift(j.net, p, side, angle)
		total += vote(&g.sums, &j.net.bias, &j.net.say[phase][(side^int(p.turn))&1])
	}
	return total / (lit * lit >> coarse * gain)
}
