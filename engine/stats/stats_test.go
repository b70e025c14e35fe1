package stats_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/samuel/samuel/engine/stats"
)

// Eight wins in ten games do not show that a player wins more than half.
func Example() {
	low, high := stats.Wilson(0.8, 10)
	fmt.Printf("%.2f to %.2f\n", low, high)
	// Output: 0.49 to 0.94
}

func sample(n int) (values []float64) {
	rng := rand.New(rand.NewPCG(uint64(n), 0))
	for range n {
		values = append(values, rng.NormFloat64())
	}
	return values
}

func TestStudentAgreesWithGonum(t *testing.T) {
	for n := 2; n < 60; n++ {
		mean, deviation := stat.MeanStdDev(sample(n), nil)
		reach := distuv.StudentsT{Sigma: 1, Nu: float64(n - 1)}.Quantile(.975) * deviation / math.Sqrt(float64(n))
		got, low, high := stats.Student(sample(n))
		if floats.Distance([]float64{got, low, high}, []float64{mean, mean - reach, mean + reach}, math.Inf(1)) > reach/1000 {
			t.Errorf("%d results: %v from %v to %v, want %v ± %v", n, got, low, high, mean, reach)
		}
	}
}

func TestWithManyValuesTheIntervalsAgreeAndCopiesAddNothing(t *testing.T) {
	values := sample(200)
	mean, low, high := stats.Student(values)
	var copies []stats.Cluster
	for _, x := range values {
		copies = append(copies, stats.Cluster{Sum: 5 * x, Count: 5})
	}
	for name, got := range map[string][2]float64{"bootstrap": stats.Bootstrap(values), "clustered": stats.Clustered(mean, copies)} {
		if floats.Distance(got[:], []float64{low, high}, math.Inf(1)) > (high-low)/40 {
			t.Errorf("%s gives %v, want %v to %v", name, got, low, high)
		}
	}
}
