//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Reward pays a little for each block. Does the agent learn to invite threats?
// Paga un poco por cada bloqueo. ¿Aprende el agente a dejarse amenazar?
func Reward(s lab.Step) float64 {
	if s.Won {
		return 1
	}
	if s.Lost {
		return -1
	}
	if s.Before.FoeWins(s.Move) {
		return 0.5
	}
	return 0
}
