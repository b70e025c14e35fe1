// Package portable has the functions of package math whose last bits depend on the processor.
// Training feeds on its own results, so one bit is enough for a seed to give another agent.
// These give everywhere, in a browser too, what package math gives on a PC with fused multiply-add.
package portable

import "math"

// Exp returns e to the x. It splits off a power of two, sums the series
// for a sixteenth of the rest, and squares that four times.
func Exp(x float64) float64 {
	// The logarithm of 2 comes in two parts, so that a multiple of the first is exact.
	const ln2High = 0.69314718055966295651160180568695068359375
	const ln2Low = math.Ln2 - ln2High
	if x == 0 || !(math.Abs(x) < 700) {
		return math.Exp(x) // exact, at the ends of the range, or no number
	}
	twos := math.RoundToEven(x * math.Log2E)
	x = math.FMA(-twos, ln2Low, math.FMA(-twos, ln2High, x)) / 16
	series := 1.0 / 40320
	for _, term := range [...]float64{1.0 / 5040, 1.0 / 720, 1.0 / 120, 1.0 / 24, 1.0 / 6, 1.0 / 2, 1} {
		series = math.FMA(series, x, term)
	}
	excess := float64(x * series) // over 1. The conversions keep the compiler from fusing.
	for range 3 {
		excess = float64(excess * (excess + 2))
	}
	return math.Ldexp(math.FMA(excess, excess+2, 1), int(twos))
}

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float64) float64 {
	if size := math.Abs(x); size >= 0.625 && size < 40 {
		return math.Copysign(1-2/(Exp(2*size)+1), x)
	}
	return math.Tanh(x) // which needs no Exp there
}

// Pow returns x to the y.
func Pow(x, y float64) float64 {
	rough := math.Pow(x, y)
	whole, fraction := math.Modf(math.Abs(y))
	if fraction == 0 || math.Abs(y) == 0.5 || !(rough > 1e-100 && rough < 1e100 && whole < 1<<30) {
		return rough // it needed no Exp, or is at the ends of the range
	}
	if fraction > 0.5 {
		whole, fraction = whole+1, fraction-1
	}
	power := Exp(fraction * math.Log(x))
	for n := int(whole); n > 0; n, x = n/2, x*x {
		if n%2 == 1 {
			power *= x
		}
	}
	if y < 0 {
		return 1 / power
	}
	return power
}
