package connect4

import (
	"strings"
	"unicode"

	"github.com/samuel/samuel/engine/game"
)

// The flaws that only a Connect Four position can have.
const (
	NoSuchColumn game.Flaw = "connect4-column"   // Details: what stands in place of a column
	FullColumn   game.Flaw = "connect4-full"     // Details: the move's number and its column
	Floating     game.Flaw = "connect4-floating" // Details: the column
)

// String writes the 42 squares row by row from the top. It does not write the
// columns played, because many games lead to the same board.
func (b Board) String() string {
	text := []byte(strings.Repeat(".", Columns*Rows))
	for i := range text {
		if piece := b.At(i + 1); piece.Symbol != 0 {
			text[i] = byte(piece.Symbol)
		}
	}
	return string(text)
}

// Parse reads the columns played, as in "4453", or the 42 squares, as [game.Marks] does.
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
		case m < 1 || m > Columns:
			return flawed(text, NoSuchColumn, string(r))
		case b.landing(m) == 0:
			return flawed(text, FullColumn, b.taken().Count()+1, int(m))
		case b.Outcome() != game.Ongoing:
			return flawed(text, game.PlayedOn)
		default:
			b = b.drop(m)
		}
	}
	return b, nil
}

func readSquares(text string) (Board, error) {
	marks, err := game.Marks(text, Columns*Rows)
	if err != nil {
		return Board{}, err
	}
	var b Board
	for i, piece := range marks {
		if piece.Symbol != 0 {
			b.discs[piece.Side] |= only(i + 1)
		}
	}
	xs, os := b.discs[game.First], b.discs[game.Second]
	switch floating := b.taken() &^ (b.taken()<<up | Bottom); {
	case floating != 0:
		return flawed(text, Floating, (floating.number()-1)%Columns+1)
	case xs.Count() != os.Count() && xs.Count() != os.Count()+1:
		return flawed(text, game.WrongCounts, xs.Count(), os.Count())
	case xs.HasFour() && os.HasFour():
		return flawed(text, game.BothWon)
	case b.discs[b.Turn()].HasFour() || b.wonEarlier():
		return flawed(text, game.PlayedOn)
	}
	return b, nil
}

// wonEarlier reports whether the last mover had four in a line before their last disc, whichever that was.
func (b Board) wonEarlier() bool {
	discs := b.discs[b.Turn().Other()]
	for tops := discs &^ (b.taken() >> up); tops != 0; tops &= tops - 1 {
		if !(discs &^ (tops & -tops)).HasFour() {
			return false
		}
	}
	return discs.HasFour()
}
