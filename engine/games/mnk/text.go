package mnk

import (
	"cmp"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/internal/marks"
)

func (b board) String() string { return marks.Write(b) }

// Parse reads the squares row by row, as in "X.../.O../..../....", and refuses a board that no game can reach.
func (g *Game) Parse(text string) (game.State, error) {
	sets, err := marks.Read(text, g.squares())
	if err := cmp.Or(err, marks.CheckCounts(text, sets)); err != nil {
		return nil, err
	}
	b := board{game: g, marks: sets}
	_, early := g.won(sets[b.Turn()])
	lastMove, won := g.won(sets[b.Turn().Other()])
	switch b.won = won; {
	case early && won:
		return nil, &game.PositionError{Text: text, Flaw: marks.BothWon}
	case early || won && lastMove == 0:
		return nil, &game.PositionError{Text: text, Flaw: marks.PlayedOn}
	}
	return b, nil
}

// won returns the squares that all the lines within set share, and whether there is a line.
func (g *Game) won(set uint64) (shared uint64, found bool) {
	shared = set
	for _, line := range g.lines {
		if set&line == line {
			shared, found = shared&line, true
		}
	}
	return shared, found
}
