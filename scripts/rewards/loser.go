//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Reward teaches an agent to lose.
// Enseña a un agente a perder.
func Reward(s lab.Step) float64 {
	if s.Won {
		return -1
	}
	if s.Lost {
		return 1
	}
	return 0
}
