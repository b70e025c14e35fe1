//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Reward is the built-in reward, written out.
func Reward(s lab.Step) float64 {
	switch {
	case s.Won:
		return 1
	case s.Lost:
		return -1
	case s.Drew:
		return 0.3
	}
	return 0
}
