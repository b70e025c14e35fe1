// Package marks is what the games of X and O share: reading and writing their
// boards, and the reasons why a board cannot arise. A set of squares is a number
// in which square n is bit n-1.
package marks

import (
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/samuel/samuel/engine/game"
)

// The flaws of a board of X and O.
const (
	WrongLength   game.Flaw = "length"    // Details: the squares found and the squares wanted
	UnknownSymbol game.Flaw = "symbol"    // Details: the symbol
	WrongCounts   game.Flaw = "counts"    // Details: the marks of X and of O
	PlayedOn      game.Flaw = "played-on" // moves were made after the game was won
	BothWon       game.Flaw = "both-won"  // each side has a winning line
)

// Read returns the squares of X and of O on a board of up to 64, as people type
// it: in either case, with '.', '-' or '_' for an empty square, and with spaces,
// '/', '|' or line breaks between squares. In a text of exactly the right length,
// a space is an empty square instead.
func Read(text string, squares int) (sets [2]uint64, err error) {
	// A word processor turns three dots into one character.
	typed := strings.ReplaceAll(text, "…", "...")
	spaceIsSquare, found := utf8.RuneCountInString(typed) == squares, 0
	for _, r := range typed {
		switch {
		case r == 'X' || r == 'x':
			sets[game.First] |= 1 << found
		case r == 'O' || r == 'o':
			sets[game.Second] |= 1 << found
		case r == '.' || r == '-' || r == '_' || r == ' ' && spaceIsSquare:
		case r == '/' || r == '|' || unicode.IsSpace(r):
			continue
		default:
			return sets, &game.PositionError{Text: text, Flaw: UnknownSymbol, Details: []any{string(r)}}
		}
		found++
	}
	if found != squares {
		return sets, &game.PositionError{Text: text, Flaw: WrongLength, Details: []any{found, squares}}
	}
	return sets, nil
}

// CheckCounts refuses the board of a text unless X, who starts, has as many marks as O or one more.
func CheckCounts(text string, sets [2]uint64) error {
	xs, os := bits.OnesCount64(sets[game.First]), bits.OnesCount64(sets[game.Second])
	if xs != os && xs != os+1 {
		return &game.PositionError{Text: text, Flaw: WrongCounts, Details: []any{xs, os}}
	}
	return nil
}

// Write returns the squares in order, as in "X...O....". The type parameter keeps the board off the heap.
func Write[Board game.Grid](b Board) string {
	columns, rows := b.Size()
	text := make([]byte, columns*rows)
	for i := range text {
		if text[i] = byte(b.At(i + 1).Symbol); text[i] == 0 {
			text[i] = '.'
		}
	}
	return string(text)
}

// At returns the mark on the one square of a set, given the squares of X and of O.
func At[Set ~uint16 | ~uint64](sets [2]Set, square Set) game.Piece {
	switch {
	case sets[game.First]&square != 0:
		return game.Piece{Side: game.First, Symbol: 'X'}
	case sets[game.Second]&square != 0:
		return game.Piece{Side: game.Second, Symbol: 'O'}
	}
	return game.Piece{}
}

// List returns the numbers of the squares in a set, in order.
func List[N ~int](set uint64) []N {
	numbers := make([]N, 0, bits.OnesCount64(set))
	for ; set != 0; set &= set - 1 {
		numbers = append(numbers, N(bits.TrailingZeros64(set)+1))
	}
	return numbers
}
