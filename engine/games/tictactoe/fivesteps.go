package tictactoe

import (
	"slices"

	"github.com/samuel/samuel/engine/game"
)

// FiveSteps is the policy of the "rules" player: win, block, corner, centre,
// edge. It lists the moves of the first step that has any. The position must be
// one of tic-tac-toe.
func FiveSteps(s game.State) []game.Move {
	steps := []func(game.Move) bool{
		func(m game.Move) bool { return game.Wins(s, m) },
		s.(board).FoeWins,
		func(m game.Move) bool { return m == 1 || m == 3 || m == 7 || m == 9 },
		func(m game.Move) bool { return m == 5 },
	}
	for _, fits := range steps {
		moves := slices.DeleteFunc(s.Moves(), func(m game.Move) bool { return !fits(m) })
		if len(moves) > 0 {
			return moves
		}
	}
	return s.Moves() // only edges are left
}
