package checkers

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/samuel/samuel/engine/game"
)

// The flaws of a text that is not a checkers position.
const (
	BadForm   game.Flaw = "checkers-form"
	BadSquare game.Flaw = "checkers-square" // Details: what stands in place of a square
	Repeated  game.Flaw = "checkers-twice"  // Details: the square
	Uncrowned game.Flaw = "checkers-crown"  // Details: the square
	BadCounts game.Flaw = "checkers-counts"
)

// String writes the position as Portable Draughts Notation does: the side to move, White's
// squares and Black's, with K for a king, as in "B:W18,K22:B9,14". ":H7" follows if seven
// moves count towards the forty-move draw.
func (b Board) String() string {
	text := "BW"[b.turn : b.turn+1]
	for _, side := range []game.Side{game.Second, game.First} {
		var squares []string
		for left := b.pieces[side]; left != 0; left &= left - 1 {
			name := strconv.Itoa(left.square())
			if b.Crowned(left.square()) {
				name = "K" + name
			}
			squares = append(squares, name)
		}
		text += ":" + "BW"[side:side+1] + strings.Join(squares, ",")
	}
	if b.quiet > 0 {
		text += ":H" + strconv.Itoa(int(b.quiet))
	}
	return text
}

// Parse reads what [Board.String] writes, in either case, with the sides in either order and ranges such as 1-12.
func (Game) Parse(text string) (game.State, error) {
	var b Board
	if flaw, detail := b.read(strings.ToUpper(strings.Join(strings.Fields(text), ""))); flaw != "" {
		return nil, &game.PositionError{Text: text, Flaw: flaw, Details: []any{detail}}
	}
	return b, nil
}

func (b *Board) read(text string) (flaw game.Flaw, detail string) {
	sides := map[string]game.Side{"B": game.First, "W": game.Second}
	fields := strings.Split(strings.TrimSuffix(text, "."), ":")
	turn, ok := sides[fields[0]]
	if !ok || len(fields) < 3 || len(fields) > 4 {
		return BadForm, ""
	}
	if b.turn = turn; len(fields) == 4 {
		count, found := strings.CutPrefix(fields[3], "H")
		quiet, err := strconv.ParseUint(count, 10, 8)
		if !found || err != nil || quiet > quietLimit {
			return BadForm, ""
		}
		b.quiet = uint8(quiet)
	}
	for _, field := range fields[1:3] {
		letter := field[:min(1, len(field))]
		side, ok := sides[letter]
		if !ok {
			return BadForm, ""
		}
		delete(sides, letter)
		for _, item := range strings.FieldsFunc(field[1:], func(r rune) bool { return r == ',' }) {
			if flaw, detail := b.place(side, item); flaw != "" {
				return flaw, detail
			}
		}
	}
	if b.pieces[0].count() > 12 || b.pieces[1].count() > 12 || b.pieces[turn.Other()] == 0 {
		return BadCounts, ""
	}
	return "", ""
}

// place puts down the pieces of an item such as "9", "K22" or "1-12".
func (b *Board) place(side game.Side, item string) (flaw game.Flaw, detail string) {
	squares, king := strings.CutPrefix(item, "K")
	from, to, isRange := strings.Cut(squares, "-")
	if !isRange {
		to = from
	}
	// What is no number comes out as 0 or as a huge one.
	first, _ := strconv.Atoi(from)
	last, _ := strconv.Atoi(to)
	if first < 1 || last < first || last > Squares {
		return BadSquare, item
	}
	for n := first; n <= last; n++ {
		switch at := only(n); {
		case at&b.empty() == 0:
			return Repeated, strconv.Itoa(n)
		case king:
			b.kings |= at
		case at&homes[side.Other()] != 0:
			return Uncrowned, strconv.Itoa(n)
		}
		b.pieces[side] |= only(n)
	}
	return "", ""
}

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
