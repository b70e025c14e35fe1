//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Reward is for mazes. Every move costs something, and one that starts close to the goal costs less.
// Es para laberintos. Cada paso cuesta algo, y cuesta menos si empieza cerca de la meta.
func Reward(s lab.Step) float64 {
	if s.Won {
		return 10
	}
	if s.Lost {
		return -10
	}
	if s.Before.Distance() < 3 {
		return -0.5
	}
	return -1
}
