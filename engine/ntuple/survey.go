package ntuple

import (
	"errors"
	"slices"

	"github.com/samuel/samuel/engine/game"
)

// The games that have no patterns to learn.
var (
	ErrNoGrid = errors.New("the game has no grid of squares")
	ErrAlone  = errors.New("the game is for one player")
)

const (
	// A survey plays random games until it has seen so many boards.
	surveyBoards = 2000
	// A symmetry must hold in the first of those games, for so many boards.
	symmetryBoards = 300
	// maxKinds keeps a kind's number in a byte.
	maxKinds = 256
)

// survey finds a game's layout from random games, which are the same each time, so that
// no game has to describe itself. It also lists the squares, from 0, whose contents ever change.
func survey(g game.Game) (l layout, live []int, err error) {
	start, ok := g.Start().(game.Grid)
	if !ok {
		return l, nil, ErrNoGrid
	}
	if l.Columns, l.Rows = start.Size(); l.squares() == 0 {
		return l, nil, ErrNoGrid
	} else if g.Players() != 2 {
		return l, nil, ErrAlone
	}
	boards, changes := randomBoards(g), make([]bool, l.squares())
	if l.Kinds = []Kind{{}}; slices.ContainsFunc(boards, hasLandings) {
		l.Kinds = append(l.Kinds, Kind{Symbol: Playable})
	}
	for _, s := range boards {
		for i := range changes {
			piece := s.(game.Grid).At(i + 1)
			if l.number(piece) < 0 && len(l.Kinds) < maxKinds {
				l.Kinds = append(l.Kinds, Kind{piece.Side, piece.Symbol, textAt(s.(game.Grid), i+1)})
			}
			changes[i] = changes[i] || piece != start.At(i+1)
		}
	}
	for i := range changes {
		if changes[i] || !slices.Contains(changes, true) {
			live = append(live, i)
		}
	}
	l.Symmetries = []int{0}
	for symmetry := 1; symmetry < l.symmetries(); symmetry++ {
		if l.holds(symmetry, boards[:symmetryBoards]) {
			l.Symmetries = append(l.Symmetries, symmetry)
		}
	}
	return l, live, nil
}

func textAt(grid game.Grid, square int) string {
	if faced, ok := grid.(game.Faced); ok {
		return faced.Face(square).Text
	}
	return string(grid.At(square).Symbol)
}

// randomBoards returns the positions of random games, one game after another.
func randomBoards(g game.Game) (boards []game.State) {
	dice := game.NewDice(0, 0)
	for len(boards) < surveyBoards {
		s := g.Start()
		boards = append(boards, s)
		for moves := 0; !game.Over(s) && moves < game.MoveLimit(g); moves++ {
			s, _ = game.Advance(s, game.Pick(s.Moves(), dice), dice)
			boards = append(boards, s)
		}
	}
	return boards
}

// hasLandings reports whether a move can be made on some of the empty squares of s, and not on others.
func hasLandings(s game.State) bool {
	grid, playable := s.(game.Grid), targets(s)
	columns, rows := grid.Size()
	within, beyond := false, false
	for square := 1; square <= columns*rows; square++ {
		if grid.At(square) == (game.Piece{}) {
			reached := slices.Contains(playable, square)
			within, beyond = within || reached, beyond || !reached
		}
	}
	return within && beyond
}

// holds reports whether the games in boards can be followed, move by move, on the turned board.
func (l *layout) holds(symmetry int, boards []game.State) bool {
	start := boards[0]
	var twin game.State
	for _, s := range boards {
		candidates := []game.State{start}
		if s != start {
			candidates = successors(twin)
		}
		i := slices.IndexFunc(candidates, func(c game.State) bool { return l.alike(symmetry, s, c) })
		if i < 0 {
			return false
		}
		twin = candidates[i]
	}
	return true
}

func successors(s game.State) (next []game.State) {
	for _, m := range s.Moves() {
		for _, b := range game.Branches(s, m) {
			next = append(next, b.To)
		}
	}
	return next
}

// alike reports whether twin is the image of s.
func (l *layout) alike(symmetry int, s, twin game.State) bool {
	a, b := s.(game.Grid), twin.(game.Grid)
	for i := range l.squares() {
		if a.At(i+1) != b.At(l.image(symmetry, i)+1) {
			return false
		}
	}
	return s.Turn() == twin.Turn() && s.Outcome() == twin.Outcome() && len(s.Moves()) == len(twin.Moves())
}
