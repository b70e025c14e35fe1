package learn

import (
	"math"

	"github.com/samuel/samuel/engine/pokemon/feature"
)

// A Calibration turns the rules' evaluation into a chance of winning, as well as a smooth curve can.
// That makes it a fair rival for a net, which is trained to give such chances.
type Calibration [3]float64

// terms are what a Calibration weighs to get the log odds.
func terms(e *feature.Example) Calibration {
	lead := float64(e.Lead)
	return Calibration{1, lead, lead * lead * lead}
}

func (c Calibration) chance(e *feature.Example) float64 {
	x := terms(e)
	return 1 / (1 + math.Exp(-c[0]*x[0]-c[1]*x[1]-c[2]*x[2]))
}

// Calibrate fits a Calibration to who won the games, by logistic regression.
func Calibrate(examples []feature.Example) Calibration {
	const rounds, ridge = 8, 1.0
	c := Calibration{0, 2, 0}
	for range rounds { // of Newton's method
		system := [3][4]float64{{ridge}, {1: ridge}, {2: ridge}}
		for i := range examples {
			if e := &examples[i]; e.Result != 0 {
				x, p := terms(e), c.chance(e)
				for row := range system {
					for col := range x {
						system[row][col] += p * (1 - p) * x[row] * x[col]
					}
					system[row][3] += (float64(1+e.Result)/2 - p) * x[row]
				}
			}
		}
		for k, step := range solved(system) {
			c[k] += min(max(step, -1), 1)
		}
	}
	return c
}

func solved(system [3][4]float64) (x [3]float64) {
	for pivot := range system {
		for row := range system {
			share := system[row][pivot] / system[pivot][pivot]
			for col := 0; col < 4 && row != pivot; col++ {
				system[row][col] -= share * system[pivot][col]
			}
		}
	}
	for i := range x {
		x[i] = system[i][3] / system[i][i]
	}
	return x
}
