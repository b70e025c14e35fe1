//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Reward adds a small prize for each block. Does the agent learn to invite threats?
func Reward(s lab.Step) float64 {
	switch {
	case s.Won:
		return 1
	case s.Lost:
		return -1
	case s.Before.FoeWins(s.Move):
		return 0.5
	}
	return 0
}
