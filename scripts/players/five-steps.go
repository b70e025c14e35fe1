//go:build ignore

package main

import "github.com/samuel/samuel/kernelext/lab"

// Move follows five rules, in order: win, block, corner, centre, edge.
func Move(b lab.Board) int {
	var wins, blocks, corners []int
	for _, m := range b.Moves() {
		switch {
		case b.Wins(m):
			wins = append(wins, m)
		case b.FoeWins(m):
			blocks = append(blocks, m)
		case m == 1, m == 3, m == 7, m == 9:
			corners = append(corners, m)
		}
	}
	switch {
	case len(wins) > 0:
		return b.Pick(wins...)
	case len(blocks) > 0:
		return b.Pick(blocks...)
	case len(corners) > 0:
		return b.Pick(corners...)
	case b.Free(5):
		return 5
	}
	return b.Random()
}
