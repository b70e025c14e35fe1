package game

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Marks reads a board of X and O with the given number of squares, as people
// type it: in either case, with '.', '-' or '_' for an empty square, and with
// spaces, '/', '|' or line breaks between squares. In a text of exactly the
// right length, a space is an empty square instead.
func Marks(text string, squares int) ([]Piece, error) {
	// A word processor turns three dots into one character.
	typed := strings.ReplaceAll(text, "…", "...")
	spaceIsSquare := utf8.RuneCountInString(typed) == squares
	var marks []Piece
	for _, r := range typed {
		switch {
		case r == 'X' || r == 'x':
			marks = append(marks, Piece{Side: First, Symbol: 'X'})
		case r == 'O' || r == 'o':
			marks = append(marks, Piece{Side: Second, Symbol: 'O'})
		case r == '.' || r == '-' || r == '_' || r == ' ' && spaceIsSquare:
			marks = append(marks, Piece{})
		case r != '/' && r != '|' && !unicode.IsSpace(r):
			return nil, &PositionError{Text: text, Flaw: UnknownSymbol, Details: []any{string(r)}}
		}
	}
	if len(marks) != squares {
		return nil, &PositionError{Text: text, Flaw: WrongLength, Details: []any{len(marks), squares}}
	}
	return marks, nil
}
