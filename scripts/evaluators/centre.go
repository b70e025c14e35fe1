//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Evaluate likes pieces near the middle column, in any game on a grid.
func Evaluate(b lab.Board) float64 {
	score, columns := 0, b.Columns()
	for n := range columns * b.Rows() {
		worth := min(n%columns, columns-1-n%columns)
		if b.Mine(n + 1) {
			score += worth
		} else if b.Theirs(n + 1) {
			score -= worth
		}
	}
	return float64(score)
}
