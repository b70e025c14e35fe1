// Package gametest checks that an implementation of [game.Game] keeps the
// promises that the algorithms rely on.
package gametest

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/samuel/samuel/engine/game"
)

const (
	games    = 100
	maxMoves = 10_000
)

// Check plays seeded random games of g and returns the first broken promise, with
// the position that shows it. It covers the optional interfaces that g's states have.
//
//	if err := gametest.Check(mygame.Game{}); err != nil {
//		t.Fatal(err)
//	}
func Check(g game.Game) error {
	switch {
	case g.Name() == "":
		return errors.New("the game has no name")
	case g.Players() != 1 && g.Players() != 2:
		return fmt.Errorf("the game has %d players", g.Players())
	case !reflect.ValueOf(g.Start()).Comparable():
		return errors.New("states are not comparable")
	case game.Over(g.Start()):
		return errors.New("the game is over before it starts")
	}
	dice := game.NewDice(1, 0)
	for range games {
		if err := checkGame(g, dice); err != nil {
			return err
		}
	}
	return nil
}

func checkGame(g game.Game, dice game.Dice) error {
	s := g.Start()
	for range maxMoves {
		for _, check := range []func(game.Game, game.State) error{checkState, checkMoves, checkSymmetry, checkPlacement} {
			if err := check(g, s); err != nil {
				return fmt.Errorf("in %s: %w", s, err)
			}
		}
		if game.Over(s) {
			return nil
		}
		s, _ = game.Advance(s, game.Pick(s.Moves(), dice), dice)
	}
	return fmt.Errorf("a random game has not ended after %d moves", maxMoves)
}

func checkState(g game.Game, s game.State) error {
	parsed, err := g.Parse(s.String())
	switch {
	case err != nil:
		return fmt.Errorf("the result of Parse refuses what String wrote: %w", err)
	case parsed.String() != s.String() || parsed.Turn() != s.Turn() || !slices.Equal(parsed.Moves(), s.Moves()):
		return fmt.Errorf("the result of Parse reads it as %s", parsed)
	case s.Game().Name() != g.Name():
		return fmt.Errorf("it says that its game is %s", s.Game().Name())
	case s.Turn() < 0 || int(s.Turn()) >= g.Players():
		return fmt.Errorf("it is the turn of side %d", s.Turn())
	case game.Over(s) != (len(s.Moves()) == 0):
		return errors.New("there must be moves exactly while the game goes on")
	}
	return nil
}

func checkMoves(_ game.Game, s game.State) error {
	text, moves := s.String(), slices.Clone(s.Moves())
	clear(s.Moves())
	if !slices.Equal(moves, s.Moves()) {
		return errors.New("the list of moves is shared, or changes from call to call")
	}
	names := map[string]bool{}
	for _, m := range moves {
		name, branches := game.MoveName(s, m), game.Branches(s, m)
		switch {
		case m == 0 || names[name]:
			return fmt.Errorf("move %s is zero or is listed twice", name)
		case len(branches) == 0 || branches[0].To != s.Play(m):
			return fmt.Errorf("move %s does not always lead to the same first branch", name)
		case slices.ContainsFunc(branches, func(b game.Branch) bool { return b.Weight < 1 }):
			return fmt.Errorf("move %s has a branch with no weight", name)
		case s.String() != text:
			return fmt.Errorf("move %s changed the position that it was played in", name)
		}
		names[name] = true
	}
	return nil
}

func checkSymmetry(_ game.Game, s game.State) error {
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

func checkPlacement(_ game.Game, s game.State) error {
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
