//go:build ignore

// The files of this folder make one player. Give the folder wherever a script goes:
// Los archivos de esta carpeta forman un solo jugador. Usa la carpeta donde usarías un script:
//
//	samuel match connect4 scripts/players/council random
package main

import "github.com/samuel/samuel/kernelext/lab"

// Move asks each of its advisers about every move, and plays one of those with the most votes. /
// Pregunta a cada consejero por cada jugada y elige una de las más votadas.
func Move(b lab.Board) int {
	var best []int
	most := 0
	for _, m := range b.Moves() {
		switch n := votes(b, m); {
		case len(best) == 0 || n > most:
			best, most = []int{m}, n
		case n == most:
			best = append(best, m)
		}
	}
	return b.Pick(best...)
}

func votes(b lab.Board, m int) int {
	total := 0
	for _, a := range advisers {
		if a.likes(b, m) {
			total += a.votes
		}
	}
	return total
}
