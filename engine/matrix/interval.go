package matrix

import "math"

// Interval gives the mean of the results of several series, and Student's 95%
// interval for it. Rounds will not do as results: where a player learns, each
// depends on those before. With fewer than two results the interval is endless.
func Interval(results []float64) (mean, low, high float64) {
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
	return 1.959964 + x*(2.372271+x*(2.822499+x*2.555850))
}
