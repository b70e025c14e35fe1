package nn

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

type forward = func(*Tape, Matrix) Matrix

// Seven rows make sets of four, one and two; an empty set lies between the first two.
func selfLooks() []Look {
	return []Look{{Span{0, 4}, Span{0, 4}}, {Span{4, 4}, Span{4, 4}}, {Span{4, 5}, Span{4, 5}}, {Span{5, 7}, Span{5, 7}}}
}

func crossLooks() []Look {
	return []Look{{Span{0, 4}, Span{5, 7}}, {Span{4, 5}, Span{4, 4}}, {Span{5, 7}, Span{0, 4}}}
}

func layers(width, heads int) map[string]func(*Plan) forward {
	var links Links
	for i, from := range []int{0, 3, 3, 6, 1} {
		links.Add(i%2*2, from, 0.5+float32(i))
	}
	attention := func(looks []Look) func(*Plan) forward {
		return func(p *Plan) forward {
			a := p.Attention(width, heads, 1)
			return func(t *Tape, x Matrix) Matrix {
				y, _ := a.Apply(t, x, looks)
				return y
			}
		}
	}
	return map[string]func(*Plan) forward{
		"linear": func(p *Plan) forward { return p.Linear(width, width+1, 1).Apply },
		"norm":   func(p *Plan) forward { return p.Norm(width).Apply },
		"relu":   func(*Plan) forward { return (*Tape).ReLU },
		"add":    func(*Plan) forward { return func(t *Tape, x Matrix) Matrix { return t.Add(t.Add(x, x), t.ReLU(x)) } },
		"pool":   func(*Plan) forward { return func(t *Tape, x Matrix) Matrix { return t.Pool(x, 3, links) } },
		"embedding": func(p *Plan) forward {
			table := p.Embedding(7, width, 1)
			return func(t *Tape, _ Matrix) Matrix { return t.Pool(t.Param(table), 3, links) }
		},
		"self-attention":  attention(selfLooks()),
		"cross-attention": attention(crossLooks()),
	}
}

func TestEveryGradientAgreesWithFiniteDifferences(t *testing.T) {
	for _, size := range [][2]int{{16, 2}, {24, 2}, {9, 3}} {
		for name, build := range layers(size[0], size[1]) {
			t.Run(fmt.Sprint(name, size), func(t *testing.T) { checkGradient(t, size[0], build) })
		}
	}
}

func checkGradient(t *testing.T, width int, build func(*Plan) forward) {
	const step = 1.0 / 128
	random := rand.New(rand.NewPCG(4, 4))
	var plan Plan
	apply := build(&plan)
	weights, grads := plan.Weights(1), make([]float32, plan.Size())
	for i, nudge := range noise(random, len(weights)) {
		weights[i] += nudge / 10
	}
	x := Matrix{7, width, noise(random, 7*width), make([]float32, 7*width)}
	for i, v := range x.Data {
		x.Data[i] += float32(math.Copysign(2*step, float64(v))) // clear of ReLU's corner
	}
	learner, reader := NewTape(weights, grads), NewTape(weights, nil)
	y := apply(learner, x)
	worth := noise(random, len(y.Data))
	copy(y.Grad, worth)
	learner.Backward()

	lossWith := func(number *float32, change float32) (loss float64) {
		defer func(was float32) { *number = was }(*number)
		*number += change
		reader.Reset()
		for i, v := range apply(reader, x).Data {
			loss += float64(v) * float64(worth[i])
		}
		return loss
	}
	slopes := func(numbers []float32) (all []float32) {
		for i := range numbers {
			all = append(all, float32((lossWith(&numbers[i], step)-lossWith(&numbers[i], -step))/(2*step)))
		}
		return all
	}
	agree(t, "weights", grads, slopes(weights), 2e-3)
	agree(t, "inputs", x.Grad, slopes(x.Data), 2e-3)
}

func TestAttentionFollowsTheTextbookFormula(t *testing.T) {
	const width, heads, size = 24, 2, 12
	for _, looks := range [][]Look{selfLooks(), crossLooks()} {
		var plan Plan
		a := plan.Attention(width, heads, 1)
		tape, x := NewTape(plan.Weights(1), nil), Matrix{Rows: 7, Cols: width, Data: noise(rand.New(rand.NewPCG(5, 5)), 7*width)}
		q, k, v := a.query.Apply(tape, x), a.key.Apply(tape, x), a.value.Apply(tape, x)
		gathered := Matrix{Rows: 7, Cols: width, Data: make([]float32, 7*width)}
		var want []float32
		for _, look := range looks {
			for i := look.Queries.Start; i < look.Queries.End; i++ {
				for head := 0; head < width; head += size {
					var pull [7]float64
					var total float64
					for j := look.Keys.Start; j < look.Keys.End; j++ {
						var dot float64
						for c := head; c < head+size; c++ {
							dot += float64(q.Data[i*q.Cols+c] * k.Data[j*k.Cols+c])
						}
						pull[j] = math.Exp(dot / math.Sqrt(size))
						total += pull[j]
					}
					for j := look.Keys.Start; j < look.Keys.End; j++ {
						want = append(want, float32(pull[j]/total))
						for c := head; c < head+size; c++ {
							gathered.Data[i*gathered.Cols+c] += float32(pull[j]/total) * v.Data[j*v.Cols+c]
						}
					}
				}
			}
		}
		y, shares := a.Apply(tape, x, looks)
		agree(t, "shares", shares, want, 1e-5)
		agree(t, "output", y.Data, a.out.Apply(tape, gathered).Data, 1e-5)
	}
}

func TestNormCentresAndScalesEachRow(t *testing.T) {
	var plan Plan
	norm := plan.Norm(8)
	x := Matrix{Rows: 2, Cols: 8, Data: []float32{2, 4, 4, 4, 5, 5, 7, 9, 3, 3, 3, 3, 3, 3, 3, 3}}
	want := []float32{-1.5, -0.5, -0.5, -0.5, 0, 0, 1, 2, 15: 0}
	agree(t, "norm", norm.Apply(NewTape(plan.Weights(1), nil), x).Data, want, 1e-5)
}

func TestLayersTakeNoRowsAtAll(t *testing.T) {
	var plan Plan
	linear, norm, attention := plan.Linear(16, 16, 1), plan.Norm(16), plan.Attention(16, 2, 1)
	grads := make([]float32, plan.Size())
	tape := NewTape(plan.Weights(1), grads)
	y, _ := attention.Apply(tape, norm.Apply(tape, tape.ReLU(linear.Apply(tape, Matrix{Cols: 16}))), nil)
	y = tape.Pool(tape.Add(y, y), 1, Links{})
	y.Grad[0] = 1
	tape.Backward()
	agree(t, "output", y.Data, make([]float32, 16), 0)
	agree(t, "gradient", grads, make([]float32, len(grads)), 0)
}

func TestWrongShapesNeverReachTheAssembly(t *testing.T) {
	var plan Plan
	linear, norm, attention := plan.Linear(8, 8, 1), plan.Norm(8), plan.Attention(8, 2, 1)
	tape := NewTape(plan.Weights(1), nil)
	good, wide := Matrix{Rows: 2, Cols: 8, Data: make([]float32, 16)}, Matrix{Rows: 1, Cols: 16, Data: make([]float32, 16)}
	short := Matrix{Rows: 3, Cols: 8, Data: good.Data}
	link := func(to, from int) (l Links) { l.Add(to, from, 1); return l }
	for name, mistake := range map[string]func(){
		"too wide":         func() { linear.Apply(tape, wide) },
		"too few numbers":  func() { norm.Apply(tape, short) },
		"unequal sum":      func() { tape.Add(good, wide) },
		"link from afar":   func() { tape.Pool(good, 1, link(0, 2)) },
		"link to negative": func() { tape.Pool(good, 1, link(-1, 0)) },
		"look too far":     func() { attention.Apply(tape, good, []Look{{Span{0, 2}, Span{1, 3}}}) },
		"uneven heads":     func() { new(Plan).Attention(8, 3, 1) },
		"uneven reshape":   func() { good.Reshape(5) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if said := fmt.Sprint(recover()); !strings.HasPrefix(said, "nn: ") {
					t.Errorf("it panics with %s", said)
				}
			}()
			mistake()
		})
	}
}

func TestAdam(t *testing.T) {
	var plan Plan
	plan.Linear(1, 1, 1) // a weight and a bias
	t.Run("follows the paper's formula, and decays no bias", func(t *testing.T) {
		adam, weights := NewAdam(&plan), []float32{1, 1}
		var mean, square, weight, bias float64 = 0, 0, 1, 1
		for i, g := range []float64{0.5, -2, 0.01} {
			adam.Step(&plan, weights, []float32{float32(g), float32(g)}, Update{Rate: 0.1, Decay: 0.5})
			mean, square = 0.9*mean+0.1*g, 0.999*square+0.001*g*g
			move := 0.1 * mean / (1 - math.Pow(0.9, float64(i+1))) / math.Sqrt(square/(1-math.Pow(0.999, float64(i+1))))
			weight, bias = 0.95*weight-move, bias-move
			agree(t, "weights", weights, []float32{float32(weight), float32(bias)}, 1e-6)
		}
	})
	t.Run("clips a long gradient", func(t *testing.T) {
		adam := NewAdam(&plan)
		length := adam.Step(&plan, []float32{1, 1}, []float32{30, 40}, Update{Rate: 0.1, Clip: 1})
		agree(t, "length and means", append(adam.Mean, float32(length)), []float32{0.06, 0.08, 50}, 1e-6)
	})
	t.Run("ignores a gradient that is not finite", func(t *testing.T) {
		adam, weights := NewAdam(&plan), []float32{1, 1}
		for _, bad := range []float64{math.NaN(), math.Inf(1)} {
			adam.Step(&plan, weights, []float32{1, float32(bad)}, Update{Rate: 0.1})
		}
		agree(t, "weights and means", slices.Concat(weights, adam.Mean), []float32{1, 1, 0, 0}, 0)
	})
	t.Run("forgets without passing through denormal numbers", func(t *testing.T) {
		adam, weights := NewAdam(&plan), []float32{1, 1}
		adam.Step(&plan, weights, []float32{1, 1}, Update{Rate: 0.1})
		for range 2000 {
			adam.Step(&plan, weights, []float32{0, 0}, Update{Rate: 0.1, Decay: 1})
			for _, x := range []float32{adam.Mean[0], weights[0]} {
				if x != 0 && math.Abs(float64(x)) < 0x1p-126 {
					t.Fatalf("%v after %d steps", x, adam.Steps)
				}
			}
		}
	})
}
