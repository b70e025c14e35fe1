//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Reward is for mazes. Every move costs something, and the closer to the goal it starts, the less it costs.
// Es para laberintos. Cada paso cuesta algo, y cuesta menos cuanto más cerca de la meta empieza.
func Reward(s lab.Step) float64 {
	if s.Won {
		return 10
	}
	if s.Lost {
		return -10
	}
	return -0.5 * float64(s.Before.Distance())
}
