package matrix_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/samuel/samuel/engine/matrix"
)

func TestNewSaysWhatIsWrong(t *testing.T) {
	for _, c := range []struct {
		payoffs [][]float64
		want    error
	}{
		{nil, matrix.ErrEmpty},
		{[][]float64{{}}, matrix.ErrEmpty},
		{[][]float64{{1, 2}, {3}}, &matrix.RaggedError{Row: 1, Length: 1, Want: 2}},
		{[][]float64{{1, 2}, {math.NaN(), 4}}, &matrix.PayoffError{Row: 1, Col: 0}},
		{[][]float64{{1, math.Inf(-1)}}, &matrix.PayoffError{Row: 0, Col: 1}},
	} {
		if _, err := matrix.New(c.payoffs); !reflect.DeepEqual(err, c.want) {
			t.Errorf("%v: got %v, want %v", c.payoffs, err, c.want)
		}
	}
}

func TestWeightsBecomeProbabilities(t *testing.T) {
	if mix, err := matrix.NewMix([]float64{1.6e308, 8e307, 8e307}, 3); err != nil || !near(mix, []float64{.5, .25, .25}, 1e-15) {
		t.Errorf("got %v, %v", mix, err)
	}
	for _, weights := range [][]float64{{0, 0}, {2, -1}, {1, math.NaN()}} {
		if _, err := matrix.NewMix(weights, 2); !errors.Is(err, matrix.ErrWeights) {
			t.Errorf("%v: got %v", weights, err)
		}
	}
	if _, err := matrix.NewMix([]float64{1}, 2); !reflect.DeepEqual(err, &matrix.MixLengthError{Length: 1, Want: 2}) {
		t.Errorf("got %v", err)
	}
}

func TestSampleFollowsTheMix(t *testing.T) {
	mix, shares := []float64{0, .3, 0, .7, 0}, make([]float64, 5)
	for i := range 1001 {
		shares[matrix.Sample(mix, float64(i)/1000)] += .001
	}
	if !near(shares, mix, .002) || shares[0]+shares[2]+shares[4] > 0 {
		t.Errorf("drew %v", shares)
	}
}

// gap is the sum of both mixes' exploitabilities, found without solving the game.
func gap(g matrix.Game, row, col []float64) float64 {
	return slices.Max(g.RowPayoffs(col)) - slices.Min(g.ColPayoffs(row))
}

func TestAHabitIsExploitable(t *testing.T) {
	g, habit := game(t, rockPaperScissors), []float64{.5, .25, .25}
	if earned, reply := g.Guarantee(habit); earned != -.25 || reply != 1 {
		t.Errorf("too much rock earns %v against column %d, want -0.25 against paper", earned, reply)
	}
	rng := rand.New(rand.NewPCG(7, 8))
	g = game(t, table(3, 2, func(_, _ int) float64 { return rng.NormFloat64() }))
	col := []float64{.9, .1}
	if sum := g.Exploitability(habit) + g.Swapped().Exploitability(col); sum == 0 || math.Abs(sum-gap(g, habit, col)) > 1e-12 {
		t.Errorf("the exploitabilities add up to %v, and the gap is %v", sum, gap(g, habit, col))
	}
}

func TestRegretMatchingAnswersRockWithPaper(t *testing.T) {
	rock := []float64{1, 0, 0}
	m := matrix.NewMatcher(game(t, rockPaperScissors), rock, rock)
	m.Step()
	if row, col := m.Current(); !near(row, []float64{.5, .5, 0}, 0) || !near(col, row, 0) {
		t.Errorf("after one round: %v and %v", row, col)
	}
}

// A player's average regret is at most the range times √(moves/steps), and the gap is the sum of the two.
func TestRegretMatchingKeepsItsBound(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 10))
	const steps = 5000
	for i := range 60 {
		rows, cols, size := 1+rng.IntN(8), 1+rng.IntN(8), []float64{1, 1e306, 1e-306}[i%3]
		g := game(t, table(rows, cols, func(_, _ int) float64 { return size * rng.Float64() }))
		m := matrix.NewMatcher(g, nil, nil)
		for range steps {
			m.Step()
		}
		bound := math.Sqrt(float64(rows)/steps) + math.Sqrt(float64(cols)/steps)
		if row, col := m.Average(); !(gap(g, row, col)/size <= bound) {
			t.Errorf("%dx%d: gap %v, bound %v", rows, cols, gap(g, row, col)/size, bound)
		}
	}
}
