//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Reward teaches an agent to lose.
func Reward(s lab.Step) float64 {
	switch {
	case s.Won:
		return -1
	case s.Lost:
		return 1
	}
	return 0
}
