// Package matrix solves zero-sum games in which both players choose at once.
// One player picks a row and the other a column, and the number there is what
// the row player wins and the column player loses. A mix gives each of a
// player's moves a probability. [NewMix] checks one; everything else takes it on trust.
//
// [Game.Solve] finds the best mixes by linear programming, a [Matcher] learns
// them a step at a time, and [Game.Exploitability] measures any other mix.
// A search that solves thousands of games keeps a [Solver].
package matrix

import (
	"math"
	"slices"
)

// Game is a checked table of payoffs. It never changes. The zero Game is not one: use [New].
type Game struct {
	payoffs    []float64 // row after row
	rows, cols int
}

// New copies a table of the row player's payoffs. It fails with [ErrEmpty], a
// [*RaggedError] or a [*PayoffError].
func New(payoffs [][]float64) (Game, error) {
	if len(payoffs) == 0 || len(payoffs[0]) == 0 {
		return Game{}, ErrEmpty
	}
	g := Game{rows: len(payoffs), cols: len(payoffs[0])}
	for r, row := range payoffs {
		if len(row) != g.cols {
			return Game{}, &RaggedError{Row: r, Length: len(row), Want: g.cols}
		}
		if c := slices.IndexFunc(row, notFinite); c >= 0 {
			return Game{}, &PayoffError{Row: r, Col: c}
		}
		g.payoffs = append(g.payoffs, row...)
	}
	return g, nil
}

func notFinite(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) }

// Rows is the number of the row player's moves.
func (g Game) Rows() int { return g.rows }

// Cols is the number of the column player's moves.
func (g Game) Cols() int { return g.cols }

// At is the row player's payoff. Rows and columns count from 0.
func (g Game) At(row, col int) float64 { return g.payoffs[row*g.cols+col] }

// Range gives the lowest and the highest payoff.
func (g Game) Range() (low, high float64) { return slices.Min(g.payoffs), slices.Max(g.payoffs) }

// Swapped is the same game from the other seat: the column player picks a row.
func (g Game) Swapped() Game {
	swapped := Game{rows: g.cols, cols: g.rows}
	for c := range g.cols {
		for r := range g.rows {
			swapped.payoffs = append(swapped.payoffs, 0-g.At(r, c)) // -x would turn 0 into -0
		}
	}
	return swapped
}

// Solution is an equilibrium: neither player gains by leaving their mix.
type Solution struct {
	Value    float64 // what the row player wins on average
	Row, Col []float64
}

// Solve finds an equilibrium. A game may have several, all of the same value.
func (g Game) Solve() Solution {
	var s Solver
	value := s.Value(g.payoffs, g.rows, g.cols)
	row, col := s.Mixes()
	return Solution{Value: value, Row: row, Col: col}
}
