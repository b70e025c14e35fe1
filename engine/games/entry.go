package games

import (
	"context"

	"github.com/samuel/samuel/engine/game"
)

// An Entry is what is known of a game beside its rules. Most games need only a name and rules.
type Entry struct {
	// Name is the game as a person would type it.
	Name string
	// rules are the game, unless it takes work to make: then build makes it. In a family
	// of games, variant makes one from what follows the colon in its name.
	rules   game.Game
	build   func() (game.Game, error)
	variant func(details string) (game.Game, error)
	// sizes names more of the family for the class page.
	sizes []string

	// Look says how its positions are drawn.
	Look Look
	// Undo is set if a person may take a move back.
	Undo bool
	// UCI is set if outside engines play it. Its matches can then be clocked, and saved as PGN.
	UCI bool
	// Weighted is set if it is learned by Samuel's weights, because no table could hold it.
	Weighted bool

	// Players are made for this game alone. One may take the name of a general player, such as "best".
	Players []Player
	// FirstFoe names the opponent that a beginner meets, if a search would be too strong.
	FirstFoe string

	// Solver, if the game has one, returns a new solver for one goroutine.
	Solver func() Solver
	// SolveMoves is set with Solver. It scores the moves of a position that it can solve in a few seconds.
	SolveMoves func(game.State) map[game.Move]int
}

// A Look is a way of drawing positions.
type Look int

// The looks. Plain draws any game: a [game.Grid] as rows of squares, and any other as text.
const (
	Plain Look = iota
	Discs
	Checkerboard
	Chessboard
	FloorPlan
)

// A Player is a built-in player of one game.
type Player struct {
	Name string
	// New returns one that sees about so many positions for each move, if it searches.
	New func(nodes int) game.Player
}

// A Solver returns the exact score of a position for the side to move, and the nodes
// that it took. It knows nothing from earlier positions.
type Solver func(context.Context, game.State) (score, nodes int, err error)
