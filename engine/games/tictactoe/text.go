package tictactoe

import (
	"cmp"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/internal/marks"
)

func (b board) String() string { return marks.Write(b) }

// Parse reads nine squares, as in "X...O...." or "x-- -o- ---", and refuses a board that no game can reach.
func (Game) Parse(text string) (game.State, error) {
	sets, err := marks.Read(text, 9)
	if err := cmp.Or(err, marks.CheckCounts(text, sets)); err != nil {
		return nil, err
	}
	b := board{squares(sets[game.First]), squares(sets[game.Second])}
	switch {
	case b[game.First].line() != 0 && b[game.Second].line() != 0:
		return nil, &game.PositionError{Text: text, Flaw: marks.BothWon}
	case b[b.Turn()].line() != 0:
		return nil, &game.PositionError{Text: text, Flaw: marks.PlayedOn}
	}
	return b, nil
}
