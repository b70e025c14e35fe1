//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Evaluate judges a chess board by its material, the moves that each side has, and where the knights stand.
// Evalúa un tablero de ajedrez por el material, las jugadas de cada bando y dónde están los caballos.
func Evaluate(b lab.Board) float64 {
	material := b.MyMaterial() - b.TheirMaterial()
	mobility := b.MyMobility() - b.TheirMobility()
	knights := inside(b, b.MyPieces("knight")) - inside(b, b.TheirPieces("knight"))
	return float64(material) + 0.2*float64(mobility) + float64(knights)
}

// inside counts the squares that are not on the edge of the board.
// Cuenta las casillas que no están en el borde del tablero.
func inside(b lab.Board, squares []int) int {
	count := 0
	for _, n := range squares {
		column, row := b.File(n), b.MyRank(n)
		if column > 1 && column < 8 && row > 1 && row < 8 {
			count++
		}
	}
	return count
}
