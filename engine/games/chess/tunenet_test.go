package chess

import (
	"math"
	"math/rand/v2"
	"testing"
)

// A pupil is a net in training. Its last row of features is the bias, which every position has.
type pupil struct {
	features [features + 1][neurons]float32
	// say is in units of swing.
	say [2][2][neurons]float32
}

// swing is the hundredths of a pawn that make one unit of log odds.
const swing = 160

// A drill is a sample as the net reads it, for the side to move.
type drill struct {
	seen [2][]uint16
	// terms is what the evaluation's terms make of it, in units of swing.
	terms, middle, target float32
}

func drillOf(j *judge, s *sample) drill {
	p := &s.position
	d := drill{terms: float32(j.evaluate(p)) / swing, middle: float32(p.phase()) / fullPhase, target: s.target}
	if p.turn == 1 {
		d.target = 1 - d.target
	}
	for i := range d.seen {
		side := i ^ int(p.turn)
		d.seen[i] = append(make([]uint16, 0, p.occupied().count()+1), features)
		for left := p.occupied(); left != 0; left &= left - 1 {
			d.seen[i] = append(d.seen[i], uint16(p.feature(left.first(), side, p.angle(side))))
		}
	}
	return d
}

func addTo(sum, part *[neurons]float32) {
	for i := 0; i < neurons; i += 4 {
		sum[i], sum[i+1], sum[i+2], sum[i+3] = sum[i]+part[i], sum[i+1]+part[i+1], sum[i+2]+part[i+2], sum[i+3]+part[i+3]
	}
}

// miss is how far the pupil's expected score is above the target. Unless slope is nil, the gradient of its square is added to that.
func (p *pupil) miss(d *drill, slope *pupil) float32 {
	var on, say [2][neurons]float32
	value := d.terms
	for side, seen := range d.seen {
		for _, f := range seen {
			addTo(&on[side], &p.features[f])
		}
		for i, sum := range on[side] {
			on[side][i], say[side][i] = min(max(sum, 0), 1), d.middle*p.say[0][side][i]+(1-d.middle)*p.say[1][side][i]
			value += on[side][i] * on[side][i] * say[side][i]
		}
	}
	score := float32(chance(float64(value) * swing))
	push := (score - d.target) * score * (1 - score)
	for side := 0; side < 2 && slope != nil; side++ {
		var back [neurons]float32
		for i, a := range on[side] {
			slope.say[0][side][i] += push * a * a * d.middle
			slope.say[1][side][i] += push * a * a * (1 - d.middle)
			if a < 1 {
				back[i] = 2 * push * a * say[side][i]
			}
		}
		for _, f := range d.seen[side] {
			addTo(&slope.features[f], &back)
		}
	}
	return score - d.target
}

func (p *pupil) rows() (rows []*[neurons]float32) {
	for f := range p.features {
		rows = append(rows, &p.features[f])
	}
	return append(rows, &p.say[0][0], &p.say[0][1], &p.say[1][0], &p.say[1][1])
}

// fitNet teaches a net by AdamW what the terms get wrong, in so many passes over the drills.
func fitNet(drills []drill, passes int, decay float32) *pupil {
	const batch, fastest, widest = 2048, 0.004, 1.9 // 64 weights of that size still fit in a sum
	var p, slope, mean, square pupil
	rng := rand.New(rand.NewPCG(1, 1))
	weights, slopes, means, squares := p.rows(), slope.rows(), mean.rows(), square.rows()
	for _, row := range weights {
		for i := range row {
			row[i] = 0.05 * float32(rng.NormFloat64())
		}
	}
	for i := range neurons {
		p.features[features][i] = 0.3
	}
	steps := passes * len(drills) / batch
	for step := range steps {
		for range batch {
			p.miss(&drills[rng.IntN(len(drills))], &slope)
		}
		rate := fastest * (1 - float32(step)/float32(steps))
		for r, row := range weights {
			shrink := 1 - rate*decay
			if r >= features {
				shrink = 1
			}
			for i, g := range slopes[r] {
				means[r][i], squares[r][i] = 0.9*means[r][i]+0.1*g, 0.99*squares[r][i]+0.01*g*g
				row[i] = min(max(row[i]*shrink-rate*means[r][i]/(float32(math.Sqrt(float64(squares[r][i])))+1e-3), -widest), widest)
			}
		}
		slope = pupil{}
	}
	return &p
}

func (p *pupil) rounded() *netWeights {
	var w netWeights
	round := func(to *[neurons]int16, from *[neurons]float32, unit float64) {
		for i, v := range from {
			to[i] = int16(math.Round(float64(v) * unit))
		}
	}
	for f := range w.Features {
		round(&w.Features[f], &p.features[f], lit)
	}
	round(&w.Bias, &p.features[features], lit)
	for i := range 4 {
		round(&w.Say[i/2][i%2], &p.say[i/2][i%2], swing*gain)
	}
	return &w
}

// The net is taught a rule that no term knows, and must then show it to the engine, whatever position came before.
func TestTheEngineReadsWhatANetWasTaught(t *testing.T) {
	plain := newJudge(&tuned, nil)
	bonus := func(p *Position) int { return 60 * (p.kinds[knight] & p.mine()).count() }
	var drills []drill
	var positions []Position
	for b := range somePositions(30) {
		if p := b.position; p.phase() >= middlegame && math.Abs(float64(plain.evaluate(&p))) < 250 {
			d := drillOf(plain, &sample{position: p})
			d.target = float32(chance(float64(plain.evaluate(&p) + bonus(&p))))
			drills, positions = append(drills, d), append(positions, p)
		}
	}
	taught := newNet(fitNet(drills, 200_000/len(drills), 0).rounded())
	seasoned, off := newJudge(&tuned, taught), 0.0
	for _, p := range positions {
		value := seasoned.evaluate(&p)
		if fresh := newJudge(&tuned, taught).evaluate(&p); fresh != value {
			t.Fatalf("%v is worth %d at first sight, and %d after other positions", NewBoard(p), fresh, value)
		}
		off += math.Abs(float64(value-plain.evaluate(&p)-bonus(&p))) / float64(len(positions))
	}
	if len(positions) < 300 || off > 10 {
		t.Errorf("it is off by %.1f on average, in %d positions", off, len(positions))
	}
}
