//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Reward is for mazes. It pays for getting closer to the goal, and charges more for any other move.
// Es para laberintos. Paga por acercarse a la meta y quita más por cualquier otro paso.
func Reward(s lab.Step) float64 {
	if s.Won {
		return 10
	}
	if s.Lost {
		return -10
	}
	if s.After.Distance() < s.Before.Distance() {
		return 1
	}
	return -2
}
