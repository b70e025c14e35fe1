//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Reward is the built-in reward, written out.
// Es la recompensa de siempre, escrita entera.
func Reward(s lab.Step) float64 {
	if s.Won {
		return 1
	}
	if s.Lost {
		return -1
	}
	if s.Drew {
		return 0.3
	}
	return 0
}
