package matrix

import (
	"math"
	"slices"
)

// Solver solves game after game in the same memory: once it has met a size, it
// allocates nothing for that size or a smaller one. The zero value is ready.
// It serves one goroutine at a time.
type Solver struct {
	row, col []float64
	simplex  tableau
}

// Value solves the game whose payoffs are given row after row, and returns what
// the row player, who maximises, wins on average. It does not change payoffs.
// An empty game, too few payoffs, or one that is not finite gives NaN and empty
// mixes; [New] says what is wrong with such a table.
func (s *Solver) Value(payoffs []float64, rows, cols int) float64 {
	s.row, s.col = s.row[:0], s.col[:0]
	if rows < 1 || cols < 1 || len(payoffs)/cols < rows {
		return math.NaN()
	}
	g := Game{payoffs: payoffs[:rows*cols], rows: rows, cols: cols}
	if slices.ContainsFunc(g.payoffs, notFinite) {
		return math.NaN()
	}
	s.row, s.col = zeroed(s.row, rows), zeroed(s.col, cols)
	s.simplex.reserve(rows, cols) // also before a short cut, so that any game warms the solver up

	r, floor, low := g.safestRow()
	c, ceiling, high := g.safestCol()
	if floor == ceiling { // a saddle point: nobody needs to mix
		s.row[r], s.col[c] = 1, 1
		return floor
	}
	scale := newScale(low, high)
	var value float64
	if rows == 2 && cols == 2 {
		value = s.twoByTwo(g, scale)
	} else {
		value = s.simplex.solve(g, scale, s.row, s.col)
	}
	return min(max(scale.undo(value), floor), ceiling)
}

// Mixes gives both players' probabilities in the game last solved. The next
// call of Value overwrites them.
func (s *Solver) Mixes() (row, col []float64) { return s.row, s.col }

// safestRow finds the row whose worst payoff is highest, that payoff, and the game's lowest.
func (g Game) safestRow() (row int, floor, low float64) {
	floor, low = math.Inf(-1), math.Inf(1)
	for r := range g.rows {
		worst := math.Inf(1)
		for _, x := range g.payoffs[r*g.cols : (r+1)*g.cols] {
			worst = min(worst, x)
		}
		if low = min(low, worst); worst > floor {
			row, floor = r, worst
		}
	}
	return row, floor, low
}

// safestCol finds the column whose highest payoff is lowest, that payoff, and the game's highest.
func (g Game) safestCol() (col int, ceiling, high float64) {
	ceiling, high = math.Inf(1), math.Inf(-1)
	for c := range g.cols {
		worst := math.Inf(-1)
		for i := c; i < len(g.payoffs); i += g.cols {
			worst = max(worst, g.payoffs[i])
		}
		if high = max(high, worst); worst < ceiling {
			col, ceiling = c, worst
		}
	}
	return col, ceiling, high
}

// twoByTwo solves a game with no saddle point: each player mixes so that the
// other's two moves pay the same.
func (s *Solver) twoByTwo(g Game, scale scale) float64 {
	a, b := scale.apply(g.At(0, 0)), scale.apply(g.At(0, 1))
	c, d := scale.apply(g.At(1, 0)), scale.apply(g.At(1, 1))
	s.row[0], s.row[1] = math.Abs(c-d), math.Abs(a-b)
	s.col[0], s.col[1] = math.Abs(b-d), math.Abs(a-c)
	normalise(s.row)
	normalise(s.col)
	return s.row[0]*a + s.row[1]*c
}

// scale maps payoffs onto 0 to 1, which changes no mix and lets one tolerance serve every game.
type scale struct{ shrink, low, span float64 }

func newScale(low, high float64) scale {
	if math.IsInf(high-low, 0) {
		return scale{shrink: 0.5, low: low / 2, span: high/2 - low/2}
	}
	return scale{shrink: 1, low: low, span: high - low}
}

func (s scale) apply(payoff float64) float64 { return (payoff*s.shrink - s.low) / s.span }
func (s scale) undo(scaled float64) float64  { return (scaled*s.span + s.low) / s.shrink }

// zeroed gives n zeros, in the memory of old if they fit.
func zeroed[T any](old []T, n int) []T {
	if cap(old) < n {
		return make([]T, n)
	}
	clear(old[:n])
	return old[:n]
}
