//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// score says how the game ends for the side to move if both play perfectly.
func score(b lab.Board) int {
	if b.Lost() {
		return -10
	}
	if b.Drawn() {
		return 0
	}
	best := -10
	for _, m := range b.Moves() {
		best = max(best, -score(b.Play(m)))
	}
	return best
}

// Move looks at every game to its end, and plays the first of the best moves.
func Move(b lab.Board) int {
	choice, best := 0, -11
	for _, m := range b.Moves() {
		if s := -score(b.Play(m)); s > best {
			choice, best = m, s
		}
	}
	return choice
}
