package nn

import "fmt"

// Links says which rows of one matrix go into which rows of another, and how much of each.
// Sums, means, picking rows out and embeddings are all lists of links. The zero value has none.
type Links struct {
	to, from []int32
	weights  []float32
}

// Add sends weight times the row from into the row to.
func (l *Links) Add(to, from int, weight float32) {
	l.to, l.from, l.weights = append(l.to, int32(to)), append(l.from, int32(from)), append(l.weights, weight)
}

// Reset removes the links and keeps their memory.
func (l *Links) Reset() { l.to, l.from, l.weights = l.to[:0], l.from[:0], l.weights[:0] }

func (l Links) reversed() Links { return Links{l.from, l.to, l.weights} }

// Pool returns a matrix of the given height, each row of which is the weighted sum of the rows
// of x that are linked to it, or zero. The links must not change before [Tape.Backward].
func (t *Tape) Pool(x Matrix, rows int, links Links) Matrix {
	x.mustBe(x.Rows, x.Cols)
	for i, to := range links.to {
		if from := links.from[i]; uint(to) >= uint(rows) || uint(from) >= uint(x.Rows) {
			panic(fmt.Sprintf("nn: a link from row %d of %d to row %d of %d", from, x.Rows, to, rows))
		}
	}
	y := t.result(rows, x.Cols)
	clear(y.Data)
	mix(y.Data, x.Data, x.Cols, links)
	if t.learning() {
		t.onBackward(func() { mix(t.gradOf(x), y.Grad, x.Cols, links.reversed()) })
	}
	return y
}
