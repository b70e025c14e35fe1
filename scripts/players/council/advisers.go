//go:build ignore

package main

import (
	"slices"

	"github.com/samuel/samuel/kernelext/lab"
)

// An adviser gives its votes to the moves that it likes. /
// Un consejero da sus votos a las jugadas que le gustan.
type adviser struct {
	votes int
	likes func(b lab.Board, m int) bool
}

// Add an adviser of your own, in a new file if you like. /
// Añade un consejero tuyo, en otro archivo si quieres.
var advisers = []adviser{
	{10, wins},
	{1, inTheMiddle},
}

func wins(b lab.Board, m int) bool { return b.Wins(m) }

func inTheMiddle(b lab.Board, m int) bool {
	moves := b.Moves()
	return slices.Index(moves, m) == len(moves)/2
}
