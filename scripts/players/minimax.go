//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// value says how the game ends for the side to move if both play perfectly.
// Dice cómo acaba la partida para quien mueve si los dos juegan sin fallos.
func value(b lab.Board) int {
	if b.Lost() {
		return -10
	}
	if b.Drawn() {
		return 0
	}
	best := -10
	for _, m := range b.Moves() {
		score := -value(b.Play(m))
		if score > best {
			best = score
		}
	}
	return best
}

// Move looks at every game to its end, and plays the first of the best moves. /
// Mira cada partida hasta el final y hace la primera de las mejores jugadas.
func Move(b lab.Board) int {
	choice, best := 0, -11
	for _, m := range b.Moves() {
		score := -value(b.Play(m))
		if score > best {
			choice, best = m, score
		}
	}
	return choice
}
