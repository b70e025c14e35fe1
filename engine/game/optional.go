package game

import (
	"math"
	"strconv"
)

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

// Grid is a [State] that can be drawn as rows of squares. Squares count from 1,
// row by row from the top left.
type Grid interface {
	Size() (columns, rows int)
	At(square int) Piece
}

// A Piece is what stands on a square. The zero Piece is an empty square.
type Piece struct {
	Side Side
	// Symbol is the letter that stands for the piece in text, as in 'X'.
	Symbol rune
}

// Placement is a [Grid] on which a move adds one piece and a line of pieces wins.
type Placement interface {
	Grid
	// Target is the square that the legal move m fills.
	Target(m Move) int
	// FoeWins reports whether the opponent would win by making the legal move m now.
	FoeWins(m Move) bool
	// Line lists the squares of a winning line, or nothing if nobody has won.
	Line() []int
}

// Notation is a [State] whose moves have names other than their numbers.
type Notation interface {
	// MoveName names the legal move m as players write it, as in "Nf3".
	MoveName(m Move) string
}

// Judged is a [State] with a guess of its own at how good it is, for a search that cannot see the end.
type Judged interface {
	// Judge is higher the better the position is for the side to move, and 0 when it is even.
	Judge() float64
}

// MoveReader is a [State] whose moves people may also type in other ways than by their names.
type MoveReader interface {
	// ReadMove returns the legal move that text stands for, if there is one.
	ReadMove(text string) (Move, bool)
}

// Limited is a [Game] that could go on for ever, and so is cut short after some moves.
type Limited interface {
	MoveLimit() int
}

// MoveLimit returns the number of moves after which a game of g is cut short.
func MoveLimit(g Game) int {
	if l, ok := g.(Limited); ok {
		return l.MoveLimit()
	}
	return math.MaxInt
}

// MoveName returns the name of the legal move m: its number, unless the game has a [Notation].
func MoveName(s State, m Move) string {
	if n, ok := s.(Notation); ok {
		return n.MoveName(m)
	}
	return strconv.Itoa(int(m))
}

// Branching is a [State] in which a move earns a reward of its own, or may turn
// out in several ways. Its Play returns the first branch, the one the mover meant.
type Branching interface {
	// Branches lists every way in which the legal move m can turn out.
	Branches(m Move) []Branch
}

// A Branch is one way in which a move can turn out.
type Branch struct {
	To State
	// Weight is this branch's share of the chances, at least 1.
	Weight int
	// Reward is what the rules pay the mover for this step.
	Reward float64
}

// Branches lists the ways in which the legal move m can turn out in any game.
func Branches(s State, m Move) []Branch {
	if b, ok := s.(Branching); ok {
		return b.Branches(m)
	}
	return []Branch{{To: s.Play(m), Weight: 1}}
}

// Advance plays the legal move m and returns the new position and the rules'
// reward. It rolls the dice only if the move can turn out in several ways.
func Advance(s State, m Move, dice Dice) (State, float64) {
	b, ok := s.(Branching)
	if !ok {
		return s.Play(m), 0
	}
	branches := b.Branches(m)
	if len(branches) == 1 {
		return branches[0].To, branches[0].Reward
	}
	total := 0
	for _, branch := range branches {
		total += branch.Weight
	}
	i := 0
	for roll := dice.IntN(total); roll >= branches[i].Weight; i++ {
		roll -= branches[i].Weight
	}
	return branches[i].To, branches[i].Reward
}

// Moving is a [Grid] on which a move carries a piece from one square to another.
type Moving interface {
	Grid
	// Path lists the square that the legal move m starts from, and each that it lands on.
	Path(m Move) []int
}
