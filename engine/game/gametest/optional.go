package gametest

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/samuel/samuel/engine/game"
)

func checkSymmetry(s game.State) error {
	if _, ok := s.(game.Symmetric); !ok {
		return nil
	}
	canonical := game.Canonical(s)
	futures := func(s game.State) (texts []string) {
		for _, m := range s.Moves() {
			texts = append(texts, game.Canonical(s.Play(m)).String())
		}
		slices.Sort(texts)
		return texts
	}
	if game.Canonical(canonical) != canonical || canonical.Outcome() != s.Outcome() || !slices.Equal(futures(canonical), futures(s)) {
		return fmt.Errorf("its canonical form %s is another game", canonical)
	}
	return nil
}

func checkPlacement(s game.State) error {
	p, ok := s.(game.Placement)
	if !ok {
		return nil
	}
	for _, m := range s.Moves() {
		placed := s.Play(m).(game.Grid).At(p.Target(m))
		if p.At(p.Target(m)) != (game.Piece{}) || placed.Symbol == 0 || placed.Side != s.Turn() {
			return fmt.Errorf("move %d does not fill its target with the mover's piece", m)
		}
	}
	if won := s.Outcome().For(game.First) != 0; won != (len(p.Line()) > 0) {
		return errors.New("there must be a line exactly when somebody has won")
	}
	for _, square := range p.Line() {
		if piece := p.At(square); piece.Symbol == 0 || s.Outcome() != game.WinFor(piece.Side) {
			return fmt.Errorf("square %d of the line is not the winner's", square)
		}
	}
	return nil
}

func checkGrid(s game.State) error {
	grid, ok := s.(game.Grid)
	if !ok {
		return nil
	}
	columns, rows := grid.Size()
	if c, r := s.Game().Start().(game.Grid).Size(); columns < 1 || rows < 1 || c != columns || r != rows {
		return fmt.Errorf("its size is %d by %d, and at the start %d by %d", columns, rows, c, r)
	}
	for square := 1; square <= columns*rows; square++ {
		if side := grid.At(square).Side; side != game.First && side != game.Second {
			return fmt.Errorf("square %d has a piece of side %d", square, side)
		}
	}
	return nil
}

func checkMoving(s game.State) error {
	moving, ok := s.(game.Moving)
	if !ok {
		return nil
	}
	columns, rows := moving.Size()
	for _, m := range s.Moves() {
		path := moving.Path(m)
		if len(path) < 2 || slices.Min(path) < 1 || slices.Max(path) > columns*rows {
			return fmt.Errorf("the path %v is not two or more squares of the board", path)
		}
		from, to := moving.At(path[0]), s.Play(m).(game.Grid).At(path[len(path)-1])
		if from.Symbol == 0 || from.Side != s.Turn() || to.Symbol == 0 || to.Side != s.Turn() {
			return fmt.Errorf("the path %v does not carry a piece of the mover's", path)
		}
	}
	return nil
}

func checkJudge(s game.State) error {
	if judged, ok := s.(game.Judged); ok && !game.Over(s) && (math.IsNaN(judged.Judge()) || math.IsInf(judged.Judge(), 0)) {
		return fmt.Errorf("it is judged to be worth %v", judged.Judge())
	}
	return nil
}

func checkCount(s game.State) error {
	if counted, ok := s.(game.Counted); ok && !game.Over(s) && counted.Perft(1) != uint64(len(s.Moves())) {
		return fmt.Errorf("its Perft counts %d moves, and Moves lists %d", counted.Perft(1), len(s.Moves()))
	}
	return nil
}
