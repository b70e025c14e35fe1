package nn

import "math"

const (
	meanMemory   = 0.9
	squareMemory = 0.999
	adamEpsilon  = 1e-8
	// Whatever only decays, like the averages of a tag that is never seen, would end among the
	// denormal numbers, on which processors are very slow. Below this it becomes zero.
	negligible = 1e-24
)

// Adam moves each weight against the running mean of its gradient, in steps scaled by that
// gradient's usual size. Weight decay is kept apart from the gradient, as in AdamW.
// Its fields are all that it remembers.
type Adam struct {
	Steps        uint64
	Mean, Square []float32
}

// NewAdam returns an optimiser for the weights of a plan.
func NewAdam(p *Plan) *Adam {
	return &Adam{Mean: make([]float32, p.size), Square: make([]float32, p.size)}
}

// Update says how far one step of Adam goes.
type Update struct {
	Rate float32
	// Decay shrinks linear layers and embeddings by Rate×Decay of themselves.
	Decay float32
	// Clip, if positive, is the greatest length of the gradient: a longer one is scaled down.
	Clip float32
}

// Step updates the weights and returns the length of the gradient before clipping.
// If that is not finite it changes nothing, so one bad batch cannot ruin a network.
func (a *Adam) Step(p *Plan, weights, grads []float32, u Update) float64 {
	var length float64
	for _, g := range grads {
		length += float64(g) * float64(g)
	}
	length = math.Sqrt(length)
	if math.IsNaN(length) || math.IsInf(length, 0) {
		return length
	}
	clip := float32(1)
	if u.Clip > 0 && length > float64(u.Clip) {
		clip = u.Clip / float32(length)
	}
	a.Steps++
	// Both averages start at zero, and these undo that bias.
	rate := u.Rate / float32(1-math.Pow(meanMemory, float64(a.Steps)))
	unbias := float32(1 / (1 - math.Pow(squareMemory, float64(a.Steps))))
	for _, param := range p.params {
		keep := float32(1)
		if param.decays {
			keep -= u.Rate * u.Decay
		}
		for i := param.offset; i < param.offset+param.rows*param.cols; i++ {
			g := grads[i] * clip
			mean := flush(meanMemory*a.Mean[i] + (1-meanMemory)*g)
			square := flush(squareMemory*a.Square[i] + (1-squareMemory)*g*g)
			a.Mean[i], a.Square[i] = mean, square
			weights[i] = flush(keep*weights[i] - rate*mean/(float32(math.Sqrt(float64(square*unbias)))+adamEpsilon))
		}
	}
	return length
}

func flush(x float32) float32 {
	const sign = 1 << 31
	if math.Float32bits(x)&^sign < math.Float32bits(negligible) {
		return 0
	}
	return x
}
