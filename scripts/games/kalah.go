//go:build ignore

package main

import (
	"fmt"

	"github.com/samuel/samuel/kernelext/lab"
)

const pits, seeds = 3, 2

// Kalah: sow the seeds of one of your pits. End in your store to move again, or in an empty pit of yours to capture.
// Kalah: siembra las semillas de un hoyo tuyo. Si acabas en tu granero repites, y si acabas en un hoyo tuyo vacío capturas.
var Kalah = lab.NewGame(lab.Rules{
	Name:     "kalah",
	Start:    kalahStart(),
	Moves:    kalahMoves,
	Play:     kalahPlay,
	Winner:   kalahWinner,
	Evaluate: func(p []int, player int) float64 { return float64(p[store(player)] - p[store(3-player)]) },
	MoveName: func(_ []int, _, move int) string { return "abcdefgh"[move-1 : move] },
	Columns:  pits + 2,
	Rows:     2,
	Grid:     kalahGrid,
	Owner:    func(_ []int, square int) int { return 2 - (square-1)/(pits+2) },
	Click:    func(_ []int, player, move int) int { return squareOf(pit(player, move)) },
})

// A position is X's pits and store, and then O's.
// Una posición son los hoyos y el granero de X, y después los de O.
func pit(player, number int) int { return (player-1)*(pits+1) + number - 1 }

func store(player int) int { return pit(player, pits+1) }

func kalahStart() []int {
	p := make([]int, 2*pits+2)
	for n := 1; n <= pits; n++ {
		p[pit(1, n)], p[pit(2, n)] = seeds, seeds
	}
	return p
}

func kalahMoves(p []int, player int) []int {
	var moves []int
	for n := 1; n <= pits; n++ {
		if p[pit(player, n)] > 0 {
			moves = append(moves, n)
		}
	}
	return moves
}

func kalahPlay(p []int, player, move int) []int {
	at := pit(player, move)
	hand := p[at]
	p[at] = 0
	for hand > 0 {
		at = (at + 1) % len(p)
		if at != store(3-player) {
			p[at]++
			hand--
		}
	}
	if at == store(player) {
		lab.ExtraTurn()
	} else if at >= pit(player, 1) && at < store(player) && p[at] == 1 && p[2*pits-at] > 0 {
		p[store(player)] += 1 + p[2*pits-at]
		p[at], p[2*pits-at] = 0, 0
	}
	if len(kalahMoves(p, 1)) == 0 || len(kalahMoves(p, 2)) == 0 {
		for side := 1; side <= 2; side++ {
			for n := 1; n <= pits; n++ {
				p[store(side)] += p[pit(side, n)]
				p[pit(side, n)] = 0
			}
		}
	}
	return p
}

func kalahWinner(p []int, _ int) int {
	if p[store(1)] > p[store(2)] {
		return 1
	}
	if p[store(2)] > p[store(1)] {
		return 2
	}
	return 0
}

// X's row is at the bottom, left to right. O's is at the top, right to left.
// La fila de X va abajo, de izquierda a derecha. La de O va arriba, de derecha a izquierda.
func squareOf(index int) int {
	if index <= pits {
		return pits + 4 + index
	}
	return 2*pits + 2 - index
}

func kalahGrid(p []int) []string {
	grid := make([]string, 2*(pits+2))
	for index, count := range p {
		grid[squareOf(index)-1] = fmt.Sprint(count)
	}
	return grid
}
