package matrix_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize/convex/lp"

	"github.com/samuel/samuel/engine/matrix"
)

func game(t testing.TB, payoffs [][]float64) matrix.Game {
	t.Helper()
	g, err := matrix.New(payoffs)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func table(rows, cols int, payoff func(r, c int) float64) [][]float64 {
	payoffs := make([][]float64, rows)
	for r := range rows {
		for c := range cols {
			payoffs[r] = append(payoffs[r], payoff(r, c))
		}
	}
	return payoffs
}

func near(got, want []float64, tolerance float64) bool {
	return slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) <= tolerance })
}

var rockPaperScissors = [][]float64{{0, -1, 1}, {1, 0, -1}, {-1, 1, 0}}

func TestGamesSolvedByHand(t *testing.T) {
	const third, huge, tiny = 1.0 / 3, math.MaxFloat64, math.SmallestNonzeroFloat64
	for name, c := range map[string]struct {
		payoffs  [][]float64
		value    float64
		row, col []float64
	}{
		"rock, paper, scissors": {rockPaperScissors, 0, []float64{third, third, third}, []float64{third, third, third}},
		"rock wins double":      {[][]float64{{0, -1, 2}, {1, 0, -1}, {-2, 1, 0}}, 0, []float64{.25, .5, .25}, []float64{.25, .5, .25}},
		"odd or even":           {[][]float64{{-2, 3}, {3, -4}}, 1.0 / 12, []float64{7.0 / 12, 5.0 / 12}, []float64{7.0 / 12, 5.0 / 12}},
		"saddle point":          {[][]float64{{4, 1, -3}, {3, 2, 5}, {0, 1, 6}}, 2, []float64{0, 1, 0}, []float64{0, 1, 0}},
		"one row":               {[][]float64{{3, -2, 5}}, -2, []float64{1}, []float64{0, 1, 0}},
		"one column":            {[][]float64{{3}, {-2}, {5}}, 5, []float64{0, 0, 1}, []float64{1}},
		"constant":              {[][]float64{{7, 7}, {7, 7}}, 7, []float64{1, 0}, []float64{1, 0}},
		"the largest numbers":   {[][]float64{{huge, -huge}, {-huge, huge}}, 0, []float64{.5, .5}, []float64{.5, .5}},
		"the smallest numbers":  {[][]float64{{tiny, -tiny, tiny}, {-tiny, tiny, tiny}}, 0, []float64{.5, .5}, []float64{.5, .5, 0}},
	} {
		s := game(t, c.payoffs).Solve()
		if !near([]float64{s.Value}, []float64{c.value}, 1e-12) || !near(s.Row, c.row, 1e-12) || !near(s.Col, c.col, 1e-12) {
			t.Errorf("%s: got %+v, want %v %v %v", name, s, c.value, c.row, c.col)
		}
	}
}

// Mixes that guarantee the value from both sides prove themselves right.
func TestNeitherPlayerGainsByLeavingTheSolution(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	small := func() float64 { return float64(rng.IntN(3) - 1) }
	var noise float64
	for name, payoff := range map[string]func(r, c int) float64{
		"smooth":      func(_, _ int) float64 { return rng.NormFloat64() },
		"degenerate":  func(_, _ int) float64 { return small() },
		"nearly tied": func(_, _ int) float64 { return small() + noise*rng.NormFloat64() },
		"near copies": func(r, c int) float64 { return rockPaperScissors[r%3][c%3] + noise*small() },
		"huge":        func(_, _ int) float64 { return 1e300 * rng.NormFloat64() },
		"tiny":        func(_, _ int) float64 { return 1e-300 * rng.NormFloat64() },
		"far from 0":  func(_, _ int) float64 { return 1e5 + small() },
		"all sizes":   func(_, _ int) float64 { return small() * math.Pow(10, float64(rng.IntN(13)-6)) },
	} {
		var solver matrix.Solver
		worst := 0.0
		for range 5000 {
			rows, cols := 1+rng.IntN(14), 1+rng.IntN(14)
			noise = math.Pow(10, -float64(3+rng.IntN(13)))
			payoffs := table(rows, cols, payoff)
			g, value := game(t, payoffs), solver.Value(slices.Concat(payoffs...), rows, cols)
			row, col := solver.Mixes()
			for _, mix := range [][]float64{row, col} {
				if again, err := matrix.NewMix(mix, len(mix)); err != nil || !near(mix, again, 1e-12) {
					t.Fatalf("%s: %v is no mix, in %v", name, mix, payoffs)
				}
			}
			if low, high := g.Range(); low < high {
				floor, ceiling := slices.Min(g.ColPayoffs(row)), slices.Max(g.RowPayoffs(col))
				worst = max(worst, math.Abs(value-floor)/(high-low), math.Abs(ceiling-value)/(high-low))
			}
		}
		t.Logf("%s: worst error %.1g of the range", name, worst)
		if !(worst < 1e-7) {
			t.Errorf("%s: a mix misses the value by %g of the payoffs' range", name, worst)
		}
	}
}

func TestValueAgreesWithGonum(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		rows, cols := 1+rng.IntN(14), 1+rng.IntN(14)
		payoffs := table(rows, cols, func(_, _ int) float64 { return 1 + 9*rng.Float64() })
		// The row player's problem, which is the dual of the solver's: minimise v,
		// weighing the rows so that every column pays at least 1.
		cost, a := make([]float64, rows+cols), mat.NewDense(cols, rows+cols, nil)
		for c := range cols {
			for r := range rows {
				cost[r] = 1
				a.Set(c, r, payoffs[r][c])
			}
			a.Set(c, rows+c, -1)
		}
		least, _, err := lp.Simplex(cost, a, slices.Repeat([]float64{1}, cols), 1e-12, nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := game(t, payoffs).Solve().Value; !(math.Abs(got-1/least) < 1e-9) {
			t.Fatalf("value %v, gonum says %v, for %v", got, 1/least, payoffs)
		}
	}
}

func TestSolverGivesNaNForABadTable(t *testing.T) {
	var s matrix.Solver
	for _, c := range []struct {
		payoffs    []float64
		rows, cols int
	}{{nil, 0, 0}, {[]float64{1, 2, 3}, 2, 2}, {[]float64{1, math.NaN()}, 1, 2}, {[]float64{math.Inf(1), 0}, 2, 1}} {
		s.Value([]float64{1}, 1, 1)
		value := s.Value(c.payoffs, c.rows, c.cols)
		if row, col := s.Mixes(); !math.IsNaN(value) || len(row)+len(col) > 0 {
			t.Errorf("%v: got %v %v %v", c, value, row, col)
		}
	}
}

func randomPayoffs(n int) []float64 {
	rng := rand.New(rand.NewPCG(5, 6))
	return table(1, n, func(_, _ int) float64 { return rng.Float64() })[0]
}

func TestAWarmSolverAllocatesNothing(t *testing.T) {
	var s matrix.Solver
	payoffs := randomPayoffs(14 * 14)
	s.Value(make([]float64, 14*14), 14, 14)
	if n := testing.AllocsPerRun(5, func() {
		for size := range 14 * 14 {
			s.Value(payoffs, 1+size/14, 1+size%14)
			s.Mixes()
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkSolver(b *testing.B) {
	for _, n := range []int{2, 4, 9, 14} {
		b.Run(fmt.Sprintf("%dx%d", n, n), func(b *testing.B) {
			var s matrix.Solver
			payoffs := randomPayoffs(256 * n * n)
			for i := 0; b.Loop(); i++ {
				s.Value(payoffs[i%256*n*n:], n, n)
			}
		})
	}
}
