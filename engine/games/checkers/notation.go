package checkers

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/samuel/samuel/engine/game"
)

// Path lists the square that the legal move m starts from, and each that it lands on.
func (Board) Path(m game.Move) []int {
	path := []int{int(m) / 100 % 100}
	landings(m, func(at set) { path = append(path, at.square()) })
	return path
}

// MoveName writes a step as 11-15, a capture as 22x15, and a multiple one in full, as 22x15x6.
func (b Board) MoveName(m game.Move) string {
	var squares []string
	for _, n := range b.Path(m) {
		squares = append(squares, strconv.Itoa(n))
	}
	if decode(m).taken != 0 {
		return strings.Join(squares, "x")
	}
	return strings.Join(squares, "-")
}

// ReadMove takes a move's squares with anything between them. The first and the
// last are enough, unless two captures share them.
func (b Board) ReadMove(text string) (game.Move, bool) {
	var typed []int
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }) {
		n, _ := strconv.Atoi(word) // what is no square matches no move
		typed = append(typed, n)
	}
	matches := slices.DeleteFunc(b.Moves(), func(m game.Move) bool {
		path := b.Path(m)
		return !slices.Equal(typed, path) && !slices.Equal(typed, []int{path[0], path[len(path)-1]})
	})
	if exact := slices.IndexFunc(matches, func(m game.Move) bool { return len(b.Path(m)) == len(typed) }); exact >= 0 {
		return matches[exact], true
	}
	if len(matches) != 1 {
		return 0, false
	}
	return matches[0], true
}
