package tictactoe

import "github.com/samuel/samuel/engine/game"

// String writes the nine squares in order, as in "X...O....".
func (b board) String() string {
	text := []byte(".........")
	for i := range text {
		if piece := b.At(i + 1); piece.Symbol != 0 {
			text[i] = byte(piece.Symbol)
		}
	}
	return string(text)
}

// Parse reads nine squares, as [game.Marks] does, and refuses a board that no game can reach.
func (Game) Parse(text string) (game.State, error) {
	marks, err := game.Marks(text, 9)
	if err != nil {
		return nil, err
	}
	var b board
	for i, piece := range marks {
		if piece.Symbol != 0 {
			b[piece.Side] |= only(i + 1)
		}
	}
	xs, os := b[game.First].count(), b[game.Second].count()
	switch {
	case xs != os && xs != os+1:
		return nil, &game.PositionError{Text: text, Flaw: game.WrongCounts, Details: []any{xs, os}}
	case b[game.First].line() != 0 && b[game.Second].line() != 0:
		return nil, &game.PositionError{Text: text, Flaw: game.BothWon}
	case b[b.Turn()].line() != 0:
		return nil, &game.PositionError{Text: text, Flaw: game.PlayedOn}
	}
	return b, nil
}
