//go:build ignore

package main

import (
	"strings"

	"github.com/samuel/samuel/kernelext/lab"
)

// Nim is a pile of ten sticks. Take one, two or three; whoever takes the last one wins.
// Es un montón de diez palillos. Quita uno, dos o tres; gana quien se lleva el último.
var Nim = lab.NewGame(lab.Rules{
	Name:  "nim",
	Start: []int{10},
	Moves: func(pile []int, _ int) []int { return []int{1, 2, 3}[:min(3, pile[0])] },
	Play:  func(pile []int, _, take int) []int { return []int{pile[0] - take} },
	Draw:  func(pile []int) string { return "[" + strings.Repeat("|", pile[0]) + "]" },
})
