//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Evaluate judges a chess board by its material, the moves that each side has, and how far the pawns have come.
func Evaluate(b lab.Board) float64 {
	material := b.MyMaterial() - b.TheirMaterial()
	mobility := b.MyMobility() - b.TheirMobility()
	advance := 0
	for _, square := range b.MyPieces("pawn") {
		advance += b.MyRank(square) - 2
	}
	for _, square := range b.TheirPieces("pawn") {
		advance -= b.TheirRank(square) - 2
	}
	return float64(material) + 0.2*float64(mobility) + 0.5*float64(advance)
}
