//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Move blocks every threat, and never looks for a win. /
// Bloquea todas las amenazas y nunca busca ganar.
func Move(b lab.Board) int {
	for _, m := range b.Moves() {
		if b.FoeWins(m) {
			return m
		}
	}
	return b.Random()
}
