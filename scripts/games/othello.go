//go:build ignore

package main

import (
	"fmt"

	"github.com/samuel/samuel/kernelext/lab"
)

const size = 4

// Othello: trap a line of the other's discs to turn them over. Whoever has more at the end wins.
// Otelo: encierra una fila de fichas del rival para darles la vuelta. Gana quien acaba con más.
var Othello = lab.NewGame(lab.Rules{
	Name: "othello",
	Start: []int{
		0, 0, 0, 0,
		0, 2, 1, 0,
		0, 1, 2, 0,
		0, 0, 0, 0,
	},
	Columns:  size,
	Rows:     size,
	Passes:   true,
	Moves:    othelloMoves,
	Play:     othelloPlay,
	Winner:   othelloWinner,
	MoveName: func(_ []int, _, move int) string { return fmt.Sprintf("%c%d", 'a'+(move-1)%size, 1+(move-1)/size) },
	Draw:     func(p []int) string { return fmt.Sprintf("X %d  O %d", discs(p, 1), discs(p, 2)) },
})

func trapped(p []int, player, move int) []int {
	var all []int
	for down := -1; down <= 1; down++ {
		for right := -1; right <= 1; right++ {
			var line []int
			row, column := (move-1)/size+down, (move-1)%size+right
			for row >= 0 && row < size && column >= 0 && column < size && p[row*size+column] != 0 {
				if p[row*size+column] == player {
					all = append(all, line...)
					break
				}
				line = append(line, row*size+column)
				row, column = row+down, column+right
			}
		}
	}
	return all
}

func othelloMoves(p []int, player int) []int {
	var moves []int
	for move := 1; move <= size*size; move++ {
		if p[move-1] == 0 && len(trapped(p, player, move)) > 0 {
			moves = append(moves, move)
		}
	}
	return moves
}

func othelloPlay(p []int, player, move int) []int {
	for _, index := range trapped(p, player, move) {
		p[index] = player
	}
	p[move-1] = player
	return p
}

func discs(p []int, player int) int {
	count := 0
	for _, disc := range p {
		if disc == player {
			count++
		}
	}
	return count
}

func othelloWinner(p []int, _ int) int {
	if discs(p, 1) > discs(p, 2) {
		return 1
	}
	if discs(p, 2) > discs(p, 1) {
		return 2
	}
	return 0
}
