package connect4

import (
	"strings"
	"unicode"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/connect4/internal/bitboard"
	"github.com/samuel/samuel/engine/internal/marks"
)

// The flaws that only a Connect Four position can have.
const (
	noSuchColumn game.Flaw = "connect4-column"   // Details: what stands in place of a column
	fullColumn   game.Flaw = "connect4-full"     // Details: the move's number and its column
	floating     game.Flaw = "connect4-floating" // Details: the column
)

// String writes the 42 squares row by row from the top. It does not write the
// columns played, because many games lead to the same board.
func (b Board) String() string { return marks.Write(b) }

// Parse reads the columns played, as in "4453", or the 42 squares that [Board.String] writes.
func (Game) Parse(text string) (game.State, error) {
	read := readColumns
	if strings.IndexAny(strings.TrimSpace(text), "XxOo.…-_/|") == 0 {
		read = readSquares
	}
	b, err := read(text)
	if err != nil {
		return nil, err
	}
	return b, nil
}

func flawed(text string, flaw game.Flaw, details ...any) (Board, error) {
	return Board{}, &game.PositionError{Text: text, Flaw: flaw, Details: details}
}

func readColumns(text string) (Board, error) {
	var b Board
	for _, r := range text {
		switch m := game.Move(r - '0'); {
		case r == ',' || r == '-' || unicode.IsSpace(r):
		case m < 1 || m > bitboard.Columns:
			return flawed(text, noSuchColumn, string(r))
		case b.landing(m) == 0:
			return flawed(text, fullColumn, b.taken().Count()+1, int(m))
		case b.Outcome() != game.Ongoing:
			return flawed(text, marks.PlayedOn)
		default:
			b = b.drop(m)
		}
	}
	return b, nil
}

func readSquares(text string) (Board, error) {
	sets, err := marks.Read(text, bitboard.Columns*bitboard.Rows)
	if err != nil {
		return Board{}, err
	}
	var b Board
	for side, set := range sets {
		for _, square := range marks.List[int](set) {
			b.discs[side] |= bitboard.Only(square)
		}
	}
	switch loose, miscounted := b.taken().Floating(), marks.CheckCounts(text, sets); {
	case loose != 0:
		return flawed(text, floating, (loose.Number()-1)%bitboard.Columns+1)
	case miscounted != nil:
		return Board{}, miscounted
	case b.discs[game.First].HasFour() && b.discs[game.Second].HasFour():
		return flawed(text, marks.BothWon)
	case b.discs[b.Turn()].HasFour() || b.wonEarlier():
		return flawed(text, marks.PlayedOn)
	}
	return b, nil
}

// wonEarlier reports whether the last mover had four in a line before their last disc, whichever that was.
func (b Board) wonEarlier() bool {
	discs := b.discs[b.Turn().Other()]
	for tops := discs & b.taken().Tops(); tops != 0; tops &= tops - 1 {
		if !(discs &^ (tops & -tops)).HasFour() {
			return false
		}
	}
	return discs.HasFour()
}
