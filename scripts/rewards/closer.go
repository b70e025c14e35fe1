//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Reward is for mazes. It pays for getting closer to the goal, and charges more for any other move.
func Reward(s lab.Step) float64 {
	switch {
	case s.Won:
		return 10
	case s.Lost:
		return -10
	case s.After.Distance() < s.Before.Distance():
		return 1
	}
	return -2
}
