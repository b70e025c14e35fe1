package lab

import (
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/checkers"
)

// Checkers is English draughts, on dark squares numbered 1 to 32. Black, which is "X", starts.
var Checkers = Game{openCheckers}

func openCheckers() (game.Game, error) { return checkers.Game{}, nil }

func (b Board) checkers(method string) checkers.Board {
	return as[checkers.Board](b, "lab.only-checkers", method)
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

// Feature counts one of an [Apprentice]'s features, such as "guard", for the side to move in checkers.
func (b Board) Feature(name string) float64 {
	return b.checkers("Feature").Features()[featureNamed(name)]
}

func featureNamed(name string) checkers.Feature {
	for f := range checkers.Feature(len(checkers.Vector{})) {
		if strings.EqualFold(name, f.String()) {
			return f
		}
	}
	refuse("lab.feature", name, checkers.FeatureNames())
	return 0
}
