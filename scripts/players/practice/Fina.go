//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Move follows the five steps: win, block, corner, centre, edge. /
// Sigue los cinco pasos: ganar, bloquear, esquina, centro, lateral.
func Move(b lab.Board) int {
	for _, m := range b.Moves() {
		if b.Wins(m) {
			return m
		}
	}
	for _, m := range b.Moves() {
		if b.FoeWins(m) {
			return m
		}
	}
	for _, m := range []int{1, 3, 7, 9, 5} {
		if b.Free(m) {
			return m
		}
	}
	return b.Random()
}
