// Package game holds the small interfaces that every game implements and every
// algorithm uses. A game needs only [Game] and [State]; chance, symmetry and a
// drawable board are optional interfaces that an algorithm asks for when it can
// use them. Package gametest checks an implementation in one call, and package
// games makes it known to the commands. The example adds a whole game.
//
// A State may also be:
//
//   - a [Grid], to be drawn as a board, and then [Placement], [Moving] or [Faced], or else [Pictured];
//   - a [Notation] and a [MoveReader], if its moves have names;
//   - [Judged], to guide a search that cannot see the end;
//   - [Symmetric], to be learned from fewer games;
//   - [Branching], if it has chance or pays for each move;
//   - [Counted], if it has a faster [Perft].
//
// A Game may also be [Limited], if it could go on for ever, [Vast], [Booked], [InARow] and [Unprovable].
package game

import "slices"

// A Game is a set of rules for one player, or for two who take turns. It is
// comparable, so that a Game can be the key of a map.
type Game interface {
	// Name identifies the rules in commands and files, as in "tictactoe".
	Name() string
	// Players is 1 or 2.
	Players() int
	// Start is the position in which every game begins.
	Start() State
	// Parse reads what [State.String] writes, and gives a State that is == to that one.
	// It returns a [*PositionError] for text that is not a position of this game.
	Parse(text string) (State, error)
}

// A State is a position. It never changes, and it is comparable: states that
// are == have the same future, so a State can be the key of a map.
type State interface {
	// Game returns the rules that this position belongs to.
	Game() Game
	// Turn is the side to move, or the side that would be if the game went on.
	// A side may have several turns running, so an algorithm asks, and never assumes.
	Turn() Side
	// Moves lists the legal moves, always in the same order, in a slice that the
	// caller may keep. It is empty exactly when the game is over.
	Moves() []Move
	// Play returns the position after a move, which must be legal.
	Play(Move) State
	// Outcome says whether the game is over, and how it ended.
	Outcome() Outcome
	// String writes the position on one line.
	String() string
}

// A Move is a square or a column counted from 1, or a code of the game's own.
// Zero is never a move.
type Move int

// A Side is a seat at the table. A game for one player uses only First.
type Side int8

// The sides, in the order in which they move.
const (
	First Side = iota
	Second
)

// Other returns the opponent.
func (s Side) Other() Side { return 1 - s }

// An Outcome is how a game stands. A lone player who fails loses to an absent Second.
type Outcome int8

// The outcomes.
const (
	Ongoing Outcome = iota
	FirstWins
	SecondWins
	Drawn
)

// WinFor returns the outcome in which side has won.
func WinFor(side Side) Outcome { return FirstWins + Outcome(side) }

// For returns +1 if side has won, -1 if it has lost, and 0 otherwise.
func (o Outcome) For(side Side) int {
	switch o {
	case WinFor(side):
		return 1
	case WinFor(side.Other()):
		return -1
	}
	return 0
}

// Over reports whether the game has ended in s.
func Over(s State) bool { return s.Outcome() != Ongoing }

// Check returns a [*MoveError] unless m is legal in s.
func Check(s State, m Move) error {
	if !slices.Contains(s.Moves(), m) {
		return &MoveError{State: s, Move: m}
	}
	return nil
}

// Wins reports whether the side to move wins at once with the legal move m, however the dice fall.
func Wins(s State, m Move) bool {
	if HasDice(s) {
		return !slices.ContainsFunc(Branches(s, m), func(b Branch) bool { return b.To.Outcome() != WinFor(s.Turn()) })
	}
	return s.Play(m).Outcome() == WinFor(s.Turn())
}
