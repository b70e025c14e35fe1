package matrix

import "math"

// tolerance is the least gain and the least pivot that count, with payoffs scaled
// to lie between 1 and 2, and how far a constraint may be overstepped. A smaller
// one gives worse answers, as it lets in pivots that are mostly rounding error.
const tolerance = 1e-8

// tableau is the simplex method for the column player's problem. With every
// payoff positive: maximise the sum of y, where y ≥ 0 and no row earns more
// than 1 against y. The value is 1 over that sum, y is the column player's mix
// and the prices of the constraints are the row player's.
//
// Only the variables outside the basis have a column. The last column holds
// the bounds and the last row the objective.
type tableau struct {
	cells      []float64
	rows, cols int
	// The variable that each row and column stands for: column c of the game is
	// c, and the slack of its row r is cols+r.
	basic, free []int
}

func (t *tableau) reserve(rows, cols int) {
	t.rows, t.cols = rows, cols
	if size := (rows + 1) * (cols + 1); len(t.cells) < size {
		t.cells = make([]float64, size)
	}
	t.basic, t.free = zeroed(t.basic, rows), zeroed(t.free, cols)
}

func (t *tableau) line(r int) []float64 { return t.cells[r*(t.cols+1) : (r+1)*(t.cols+1)] }

// solve fills in both mixes, which start as zeros, and returns the scaled value.
func (t *tableau) solve(g Game, scale scale, row, col []float64) float64 {
	t.load(g, scale)
	// The steepest column is quickest but can go round in circles in a degenerate
	// game. Bland's rule cannot, and takes over when the search has gone on too long.
	for pivots := 0; ; pivots++ {
		bland := pivots > 10*(t.rows+t.cols)
		c := t.entering(bland)
		if c < 0 {
			break
		}
		t.pivot(t.leaving(c, bland), c)
	}
	objective := t.line(t.rows)
	for r, variable := range t.basic {
		if variable < t.cols {
			col[variable] = max(0, t.line(r)[t.cols])
		}
	}
	for c, variable := range t.free {
		if variable >= t.cols {
			row[variable-t.cols] = max(0, objective[c])
		}
	}
	normalise(row)
	normalise(col)
	return 1/objective[t.cols] - 1
}

func (t *tableau) load(g Game, scale scale) {
	for r := range t.rows {
		line := t.line(r)
		for c := range t.cols {
			line[c] = 1 + scale.apply(g.At(r, c))
		}
		line[t.cols], t.basic[r] = 1, t.cols+r
	}
	objective := t.line(t.rows)
	for c := range t.cols {
		objective[c], t.free[c] = -1, c
	}
	objective[t.cols] = 0
}

// entering picks a column that improves the objective, or -1 at the optimum.
func (t *tableau) entering(bland bool) int {
	best, objective := -1, t.line(t.rows)
	for c, cost := range objective[:t.cols] {
		if cost < -tolerance && (best < 0 || bland && t.free[c] < t.free[best] || !bland && cost < objective[best]) {
			best = c
		}
	}
	return best
}

// leaving picks the row that first stops column c from growing; with positive
// payoffs there always is one. Among rows that nearly tie
// it takes the largest pivot (Harris's test), because dividing
// by a tiny one would magnify the rounding errors.
func (t *tableau) leaving(c int, bland bool) int {
	limit := math.Inf(1)
	for r := range t.rows {
		if line := t.line(r); line[c] > tolerance {
			limit = min(limit, (line[t.cols]+tolerance)/line[c])
		}
	}
	best := -1
	for r := range t.rows {
		line := t.line(r)
		if line[c] <= tolerance || line[t.cols]/line[c] > limit {
			continue
		}
		if best < 0 || bland && t.basic[r] < t.basic[best] || !bland && line[c] > t.line(best)[c] {
			best = r
		}
	}
	return best
}

// pivot exchanges the variables of row r and column c.
func (t *tableau) pivot(r, c int) {
	chosen := t.line(r)
	inverse := 1 / chosen[c]
	chosen[c] = 1
	chosen[t.cols] = max(0, chosen[t.cols]) // an overstepped constraint must not make this a step backwards
	for i := range chosen {
		chosen[i] *= inverse
	}
	for other := range t.rows + 1 {
		line := t.line(other)[:len(chosen)]
		factor := line[c]
		if other == r || factor == 0 {
			continue
		}
		line[c] = 0
		for i, x := range chosen {
			line[i] -= factor * x
		}
	}
	t.basic[r], t.free[c] = t.free[c], t.basic[r]
}
