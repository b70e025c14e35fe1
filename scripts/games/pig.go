//go:build ignore

package main

import (
	"fmt"

	"github.com/samuel/samuel/kernelext/lab"
)

const pigGoal = 20

// Pig: roll as often as you dare, and hold to keep the pot. A 1 loses the pot and the turn.
// El cerdo: tira cuantas veces te atrevas, y plántate para quedarte el bote. Un 1 pierde el bote y el turno.
var Pig = lab.NewGame(lab.Rules{
	Name:  "pig",
	Start: []int{0, 0, 0}, // the pot, X's points and O's / el bote, los puntos de X y los de O
	Dice:  true,
	Moves: func(p []int, _ int) []int {
		if p[1] >= pigGoal || p[2] >= pigGoal {
			return nil
		}
		if p[0] == 0 {
			return []int{1}
		}
		return []int{1, 2}
	},
	Play:     pigPlay,
	MoveName: func(_ []int, _, move int) string { return []string{"roll", "hold"}[move-1] },
	Draw:     func(p []int) string { return fmt.Sprintf("X %d  O %d  +%d", p[1], p[2], p[0]) },
	Evaluate: func(p []int, player int) float64 { return float64(p[player] + p[0] - p[3-player]) },
})

func pigPlay(p []int, player, move int) []int {
	if move == 1 {
		die := lab.Roll(6)
		if die == 1 {
			p[0] = 0
			return p
		}
		p[0] += die
		if p[player]+p[0] < pigGoal {
			lab.ExtraTurn()
			return p
		}
	}
	p[player] += p[0]
	p[0] = 0
	return p
}
