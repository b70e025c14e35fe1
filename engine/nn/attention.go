package nn

import (
	"fmt"
	"math"
)

// Span is the rows from Start up to, but not including, End. Sets of any size are packed
// one after another in a matrix, with no padding, and a span picks one out.
type Span struct{ Start, End int }

func (s Span) size() int { return s.End - s.Start }

// Look lets each row of Queries attend to the rows of Keys. With the same span twice it is
// self-attention; with two different sets, cross-attention.
type Look struct{ Queries, Keys Span }

// Attention is multi-head attention among the rows of a matrix.
type Attention struct {
	query, key, value, out Linear
	heads                  int
}

// Attention adds an attention layer. The heads must divide the width; gain is that of its output layer.
func (p *Plan) Attention(width, heads int, gain float64) Attention {
	if heads < 1 || width%heads != 0 {
		panic(fmt.Sprintf("nn: %d heads do not divide a width of %d", heads, width))
	}
	return Attention{p.Linear(width, width, 1), p.Linear(width, width, 1), p.Linear(width, width, 1), p.Linear(width, width, gain), heads}
}

// Apply returns what each row of x gathers from the rows that it looks at. It also returns the
// shares of attention: for each look, query and head in turn, one for each key, adding up to 1.
func (a Attention) Apply(t *Tape, x Matrix, looks []Look) (y Matrix, shares []float32) {
	// Cut into short rows, one for each token and head, the heads need no code of their own.
	size := x.Cols / a.heads
	q, k, v := a.query.Apply(t, x).Reshape(size), a.key.Apply(t, x).Reshape(size), a.value.Apply(t, x).Reshape(size)
	pairs, groups := a.pairs(t, x.Rows, looks)
	scale := float32(1 / math.Sqrt(float64(size)))

	dots(pairs, q.Data, k.Data, size)
	softmax(pairs.weights, groups, scale)
	gathered := t.result(v.Rows, size)
	clear(gathered.Data)
	mix(gathered.Data, v.Data, size, pairs)

	if t.learning() {
		t.onBackward(func() {
			mix(v.Grad, gathered.Grad, size, pairs.reversed())
			back := Links{pairs.to, pairs.from, t.floats.take(len(pairs.to))}
			dots(back, gathered.Grad, v.Data, size)
			softmaxBack(back.weights, pairs.weights, groups, scale)
			mix(q.Grad, k.Data, size, back)
			mix(k.Grad, q.Data, size, back.reversed())
		})
	}
	return a.out.Apply(t, gathered.Reshape(x.Cols)), pairs.weights
}

// pairs links every key to every query that looks at it, head by head, and gives the size
// of each group of links that share one query's attention.
func (a Attention) pairs(t *Tape, rows int, looks []Look) (Links, []int32) {
	links, queries := 0, 0
	for _, look := range looks {
		for _, s := range [...]Span{look.Queries, look.Keys} {
			if s.Start < 0 || s.End < s.Start || s.End > rows {
				panic(fmt.Sprintf("nn: a look at rows %d to %d of %d", s.Start, s.End, rows))
			}
		}
		queries += look.Queries.size() * a.heads
		links += look.Queries.size() * a.heads * look.Keys.size()
	}
	to, from, groups := t.indexes.take(links), t.indexes.take(links), t.indexes.take(queries)[:0]
	n := 0
	for _, look := range looks {
		if look.Keys.size() == 0 {
			continue
		}
		for query := look.Queries.Start; query < look.Queries.End; query++ {
			for head := range a.heads {
				groups = append(groups, int32(look.Keys.size()))
				for key := look.Keys.Start; key < look.Keys.End; key++ {
					to[n], from[n] = int32(query*a.heads+head), int32(key*a.heads+head)
					n++
				}
			}
		}
	}
	return Links{to, from, t.floats.take(links)}, groups
}

// softmax turns each group of scores, times scale, into shares that add up to 1.
func softmax(scores []float32, groups []int32, scale float32) {
	rest := scores
	for _, n := range groups {
		group, top := rest[:n], rest[0]
		for _, s := range group {
			top = max(top, s)
		}
		for i, s := range group {
			group[i] = (s - top) * scale
		}
		rest = rest[n:]
	}
	exp(scores)
	rest = scores
	for _, n := range groups {
		group, sum := rest[:n], float32(0)
		for _, s := range group {
			sum += s
		}
		share := 1 / sum
		for i := range group {
			group[i] *= share
		}
		rest = rest[n:]
	}
}

// softmaxBack turns the gradients of the shares into those of the scores.
func softmaxBack(grads, shares []float32, groups []int32, scale float32) {
	for _, n := range groups {
		var mean float32
		for i, share := range shares[:n] {
			mean += share * grads[i]
		}
		for i, share := range shares[:n] {
			grads[i] = share * (grads[i] - mean) * scale
		}
		grads, shares = grads[n:], shares[n:]
	}
}
