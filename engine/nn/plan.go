package nn

import (
	"math"
	"math/rand/v2"
)

// Plan lays all the parameters of a network out in one slice of weights, which is then
// simple to save, to sum gradients over and to update. The zero value is an empty plan.
type Plan struct {
	params []Param
	size   int
}

// Param is the place of one matrix among the weights.
type Param struct {
	offset, rows, cols int
	// A parameter starts at mean, give or take spread.
	mean, spread float64
	decays       bool
}

// Size is the number of weights.
func (p *Plan) Size() int { return p.size }

// Weights returns the weights of a network that has learnt nothing.
func (p *Plan) Weights(seed uint64) []float32 {
	random := rand.New(rand.NewPCG(seed, 0))
	weights := make([]float32, 0, p.size)
	for _, param := range p.params {
		for range param.rows * param.cols {
			weights = append(weights, float32(param.mean+param.spread*random.NormFloat64()))
		}
	}
	return weights
}

// Constant adds a row of parameters that all start at value, and that weight decay leaves alone.
func (p *Plan) Constant(cols int, value float64) Param {
	return p.add(Param{rows: 1, cols: cols, mean: value})
}

// Embedding adds a table with a learnt row for each tag. [Tape.Pool] looks rows up in it.
func (p *Plan) Embedding(tags, cols int, spread float64) Param {
	return p.add(Param{rows: tags, cols: cols, spread: spread, decays: true})
}

// Linear adds a linear layer whose outputs start about gain times as large as its inputs.
func (p *Plan) Linear(in, out int, gain float64) Linear {
	return Linear{
		weight: p.add(Param{rows: in, cols: out, spread: gain / math.Sqrt(float64(in)), decays: true}),
		bias:   p.Constant(out, 0),
	}
}

func (p *Plan) add(param Param) Param {
	param.offset = p.size
	p.size += param.rows * param.cols
	p.params = append(p.params, param)
	return param
}
