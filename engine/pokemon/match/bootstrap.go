package match

import (
	"math"
	"math/rand/v2"
	"slices"
)

// resamples is how many times the bootstrap draws the blocks anew.
const resamples = 20_000

// bootstrap draws as many values as there are, with replacement, again and again, and returns the
// range of the middle 95% of the means. Its seed is fixed, so the same games give the same interval.
func bootstrap(values []float64) [2]float64 {
	if len(values) == 0 {
		return [2]float64{}
	}
	rng := rand.New(rand.NewPCG(resamples, 0))
	means := make([]float64, resamples)
	for i := range means {
		for range values {
			means[i] += values[rng.IntN(len(values))]
		}
		means[i] /= float64(len(values))
	}
	slices.Sort(means)
	return [2]float64{quantile(means, 0.025), quantile(means, 0.975)}
}

// quantile returns the least value that a fraction of the sorted values do not exceed.
func quantile[T any](sorted []T, fraction float64) T {
	return sorted[int(math.Ceil(fraction*float64(len(sorted))))-1]
}
