//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Move wins if it can, and otherwise plays anywhere. /
// Gana si puede y, si no, juega en cualquier sitio.
func Move(b lab.Board) int {
	for _, m := range b.Moves() {
		if b.Wins(m) {
			return m
		}
	}
	return b.Random()
}
