package game

import "strconv"

// Notation is a [State] whose moves have names other than their numbers.
type Notation interface {
	// MoveName names the legal move m as players write it, as in "Nf3".
	MoveName(m Move) string
}

// MoveName returns the name of the legal move m: its number, unless the game has a [Notation].
func MoveName(s State, m Move) string {
	if n, ok := s.(Notation); ok {
		return n.MoveName(m)
	}
	return strconv.Itoa(int(m))
}

// MoveReader is a [State] whose moves people may also type in other ways than by their names.
type MoveReader interface {
	// ReadMove returns the legal move that text stands for, if there is one.
	ReadMove(text string) (Move, bool)
}
