// Package stats holds the 95% intervals that say how sure one may be of a result.
// Each is for one kind of evidence: [Wilson] for games won and lost, [Student] for a few
// measurements, [Bootstrap] for blocks of games, and [Clustered] for measurements that come in groups.
package stats

import (
	"math"
	"math/rand/v2"
	"slices"
)

// z is the 97.5th percentile of the normal distribution.
const z = 1.959964

// Wilson returns the interval for a share that was seen in so many trials. With none, it is from 0 to 1.
func Wilson(share float64, trials int) (low, high float64) {
	if trials == 0 {
		return 0, 1
	}
	n, p := float64(trials), share
	centre := (p + z*z/(2*n)) / (1 + z*z/n)
	reach := z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n)) / (1 + z*z/n)
	return max(0, min(p, centre-reach)), min(1, max(p, centre+reach))
}

// Student returns the mean of results that do not depend on each other, and its interval.
// With fewer than two results the interval is endless.
func Student(results []float64) (mean, low, high float64) {
	n, squares := float64(len(results)), 0.0
	for i, x := range results {
		miss := x - mean
		mean += miss / float64(i+1)
		squares += miss * (x - mean)
	}
	if n < 2 {
		return mean, math.Inf(-1), math.Inf(1)
	}
	reach := studentT(len(results)-1) * math.Sqrt(squares/(n-1)/n)
	return mean, mean - reach, mean + reach
}

// studentT is the 97.5th percentile of Student's t: from a table, and then from its series in 1/freedom.
func studentT(freedom int) float64 {
	if table := [...]float64{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365}; freedom <= len(table) {
		return table[freedom-1]
	}
	x := 1 / float64(freedom)
	return z + x*(2.372271+x*(2.822499+x*2.555850))
}

// Bootstrap draws as many values as there are, with replacement, again and again, and returns the
// range of the middle 95% of the means. Its seed is fixed, so the same values give the same interval.
func Bootstrap(values []float64) [2]float64 {
	const resamples = 20_000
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
	return [2]float64{Quantile(means, 0.025), Quantile(means, 0.975)}
}

// Quantile returns the least value that a fraction of the sorted values do not exceed.
func Quantile[T any](sorted []T, fraction float64) T {
	return sorted[int(math.Ceil(fraction*float64(len(sorted))))-1]
}

// A Cluster is some measurements that depend on each other, such as those of one game.
type Cluster struct{ Sum, Count float64 }

// Clustered returns the interval around the mean of all the measurements, with each cluster as one piece of evidence.
func Clustered(mean float64, clusters []Cluster) [2]float64 {
	var n, spread float64
	for _, c := range clusters {
		miss := c.Sum - mean*c.Count
		n, spread = n+c.Count, spread+miss*miss
	}
	margin := 1.96 * math.Sqrt(spread) / max(n, 1)
	return [2]float64{mean - margin, mean + margin}
}
