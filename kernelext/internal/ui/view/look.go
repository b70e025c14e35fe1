package view

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/qlearn"
)

// A look is what a [games.Look] draws in its own way. Whatever it leaves nil is drawn as in any game.
type look struct {
	// class is added to a plain board's.
	class            string
	side             func(game.Side) string
	standing         func(game.State) string
	caption          func(before game.State, m game.Move) string
	board, clickable func(drawing) piece
	story            func(game.Record) string
	strip            func(game.Record) piece
	stepper          func(r game.Record, controls markup) piece
	play             func(Sitting) View
	heatmap          func(name string, entriesOf func(game.State) []qlearn.Entry, s game.State) View
}

func (p Painter) lookOf(s game.State) look {
	switch games.Of(s.Game()).Look {
	case games.Discs:
		return look{class: " discs"}
	case games.Checkerboard:
		return p.checkersLook()
	case games.Chessboard:
		return p.chessLook()
	case games.FloorPlan:
		return p.mazeLook()
	default:
		return look{}
	}
}
