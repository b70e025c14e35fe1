//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Move loves the centre, perhaps too much. /
// Adora el centro, quizá demasiado.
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
	if !b.Mine(5) {
		return 5
	}
	return b.Random()
}
