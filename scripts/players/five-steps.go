//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Move follows the five steps: win, block, corner, centre, edge. Among equal moves, it picks at random. /
// Sigue los cinco pasos: ganar, bloquear, esquina, centro, lateral. Entre jugadas iguales, elige al azar.
func Move(b lab.Board) int {
	var wins, blocks, corners []int
	for _, m := range b.Moves() {
		if b.Wins(m) {
			wins = append(wins, m)
		}
		if b.FoeWins(m) {
			blocks = append(blocks, m)
		}
	}
	if len(wins) > 0 {
		return b.Pick(wins...)
	}
	if len(blocks) > 0 {
		return b.Pick(blocks...)
	}
	for _, m := range []int{1, 3, 7, 9} {
		if b.Free(m) {
			corners = append(corners, m)
		}
	}
	if len(corners) > 0 {
		return b.Pick(corners...)
	}
	if b.Free(5) {
		return 5
	}
	return b.Random()
}
