package lab

import (
	"context"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A Score is how the first player of a [Duel] fared.
type Score struct {
	// Wins, Draws and Losses count the games.
	Wins, Draws, Losses int
	// Forfeits are the losses that came from a fault, such as an illegal move.
	Forfeits int
	// Share is the fraction of the points won, a draw being half a point. With 95%
	// confidence, the true share lies between Low and High.
	Share, Low, High float64
}

func pair(g Game, a, b func(Board) int) (first, second contender) {
	first, second = opponent(g, a), opponent(g, b)
	tellApart(&first.badge, &second.badge)
	return first, second
}

// Duel plays a against b for so many games, taking turns to start, and shows the result.
// Players that would repeat their games are given a different opening for each pair of games.
func Duel(g Game, a, b func(Board) int, games int) Score {
	first, second := pair(g, a, b)
	m, panel := view.Match{A: first.name, B: second.name, Planned: games}, newPanel()
	_, err := arena.Match(context.Background(), g.open(), first.Player, second.Player, games, dice(), func(r arena.Result) {
		m.Add(r)
		panel.progress(func() view.View { return painter().Duel(m) })
	})
	must(err)
	panel.show(painter().Duel(m), false)
	return scoreOf(m.Score)
}

func scoreOf(s arena.Score) Score {
	low, high := s.Interval()
	return Score{s.Wins, s.Draws, s.Losses, s.Forfeits, s.Share(), low, high}
}

// Watch shows one game, move by move, in which a starts against b.
func Watch(g Game, a, b func(Board) int) {
	first, second := pair(g, a, b)
	show(painter().Replay(first.name, second.name, arena.Play(g.open(), first.Player, second.Player, game.First, dice())))
}
