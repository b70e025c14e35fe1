package lab

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/checkers"
)

// Checkers is English draughts, on dark squares numbered 1 to 32. Black, which is "X", starts.
var Checkers = Game{openCheckers}

func openCheckers() (game.Game, error) { return checkers.Game{}, nil }

// Name returns a legal move as players write it, such as "11-15".
func (b Board) Name(move int) string {
	must(game.Check(b.position(), game.Move(move)))
	return game.MoveName(b.position(), game.Move(move))
}

func (b Board) path(move int, method string) []int {
	moving, ok := b.position().(game.Moving)
	if !ok {
		refuse("lab.not-here", method)
	}
	must(game.Check(b.position(), game.Move(move)))
	return moving.Path(game.Move(move))
}

// From returns the square that a legal move takes its piece from.
func (b Board) From(move int) int { return b.path(move, "From")[0] }

// To returns the square on which a legal move leaves its piece.
func (b Board) To(move int) int {
	path := b.path(move, "To")
	return path[len(path)-1]
}

func (b Board) checkers(method string) checkers.Board {
	board, ok := b.position().(checkers.Board)
	if !ok {
		refuse("lab.only-checkers", method)
	}
	return board
}

// MyMen counts the uncrowned pieces of the side to move, in checkers.
func (b Board) MyMen() int {
	men, _ := b.checkers("MyMen").Count(b.position().Turn())
	return men
}

// MyKings counts the kings of the side to move, in checkers.
func (b Board) MyKings() int {
	_, kings := b.checkers("MyKings").Count(b.position().Turn())
	return kings
}

// TheirMen counts the opponent's uncrowned pieces, in checkers.
func (b Board) TheirMen() int {
	men, _ := b.checkers("TheirMen").Count(b.position().Turn().Other())
	return men
}

// TheirKings counts the opponent's kings, in checkers.
func (b Board) TheirKings() int {
	_, kings := b.checkers("TheirKings").Count(b.position().Turn().Other())
	return kings
}
