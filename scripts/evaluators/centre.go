//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Evaluate likes pieces near the middle column, in any game on a grid.
// Prefiere las fichas cercanas a la columna central, en cualquier juego con cuadrícula.
func Evaluate(b lab.Board) float64 {
	total, columns := 0, b.Columns()
	for column := 1; column <= columns; column++ {
		worth := min(column-1, columns-column)
		for n := column; n <= columns*b.Rows(); n += columns {
			if b.Mine(n) {
				total += worth
			}
			if b.Theirs(n) {
				total -= worth
			}
		}
	}
	return float64(total)
}
