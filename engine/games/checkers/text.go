package checkers

import (
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/game"
)

// The flaws of a text that is not a checkers position.
const (
	badForm   game.Flaw = "checkers-form"
	badSquare game.Flaw = "checkers-square" // Details: what stands in place of a square
	repeated  game.Flaw = "checkers-twice"  // Details: the square
	uncrowned game.Flaw = "checkers-crown"  // Details: the square
	badCounts game.Flaw = "checkers-counts"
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
			if b.crowned(left.square()) {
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
		return badForm, ""
	}
	if b.turn = turn; len(fields) == 4 {
		count, found := strings.CutPrefix(fields[3], "H")
		quiet, err := strconv.ParseUint(count, 10, 8)
		if !found || err != nil || quiet > quietLimit {
			return badForm, ""
		}
		b.quiet = uint8(quiet)
	}
	for _, field := range fields[1:3] {
		letter := field[:min(1, len(field))]
		side, ok := sides[letter]
		if !ok {
			return badForm, ""
		}
		delete(sides, letter)
		for _, item := range strings.FieldsFunc(field[1:], func(r rune) bool { return r == ',' }) {
			if flaw, detail := b.place(side, item); flaw != "" {
				return flaw, detail
			}
		}
	}
	if b.pieces[0].count() > 12 || b.pieces[1].count() > 12 || b.pieces[turn.Other()] == 0 {
		return badCounts, ""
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
		return badSquare, item
	}
	for n := first; n <= last; n++ {
		switch at := only(n); {
		case at&b.empty() == 0:
			return repeated, strconv.Itoa(n)
		case king:
			b.kings |= at
		case at&homes[side.Other()] != 0:
			return uncrowned, strconv.Itoa(n)
		}
		b.pieces[side] |= only(n)
	}
	return "", ""
}
