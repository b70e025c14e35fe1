package game

import "math"

// Symmetric is a [State] whose board can be turned or mirrored without changing the game.
type Symmetric interface {
	// Canonical returns the same state for every image of this one.
	Canonical() State
}

// Canonical returns the representative of s up to symmetry, which is s itself
// in a game that declares none.
func Canonical(s State) State {
	if sym, ok := s.(Symmetric); ok {
		return sym.Canonical()
	}
	return s
}

// Judged is a [State] with a guess of its own at how good it is, for a search that cannot see the end.
type Judged interface {
	// Judge is higher the better the position is for the side to move, and 0 when it is even.
	Judge() float64
}

// Limited is a [Game] that could go on for ever, and so is cut short after some moves.
// A game that can come back to a position must be one.
type Limited interface {
	// MoveLimit is the number of moves, by both sides together, after which a game is a draw.
	MoveLimit() int
}

// MoveLimit returns the number of moves after which a game of g is cut short.
func MoveLimit(g Game) int {
	if l, ok := g.(Limited); ok {
		return l.MoveLimit()
	}
	return math.MaxInt
}

// Vast is a [Game] with so many moves in each position that a table of positions
// fills the memory before it is of any use. Algorithms that need one refuse it unseen.
type Vast interface{ Vast() }

// Booked is a [Game] with a list of sound openings for its matches.
type Booked interface {
	// Openings returns beginnings of games, each of which ends in a different position.
	Openings() []Record
}

// Unprovable is a [Game] in which no audit can find a player unbeatable, because one side
// has a forced win or because there are too many positions. A match need not look for such a player.
type Unprovable interface {
	// Unprovable reports whether that is known of these rules.
	Unprovable() bool
}

// InARow is a [Game] of a family whose members differ only in the board and the line that wins.
type InARow interface {
	Sizes() (columns, rows, line int)
}
