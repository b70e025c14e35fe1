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
// the position that shows it. A panic counts as one. It covers the optional interfaces
// that g's states have, but for [game.MoveReader], which may take whatever it likes.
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
	case !reflect.ValueOf(g).Comparable() || !reflect.ValueOf(g.Start()).Comparable():
		return errors.New("the game and its states must be comparable: use an array or a string where there is a slice")
	case game.Over(g.Start()):
		return errors.New("the game is over before it starts")
	}
	if err := checkRefusals(g); err != nil {
		return err
	}
	dice := game.NewDice(1, 0)
	for range games {
		if err := checkGame(g, dice); err != nil {
			return err
		}
	}
	return nil
}

// checkRefusals types what no game could take for a position.
func checkRefusals(g game.Game) (err error) {
	const nonsense = "¿what is this?"
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("given %q, Parse panics: %v", nonsense, p)
		}
	}()
	_, refusal := g.Parse(nonsense)
	if _, ok := errors.AsType[*game.PositionError](refusal); !ok {
		return fmt.Errorf("given %q, Parse does not return a *game.PositionError", nonsense)
	}
	return nil
}

func checkGame(g game.Game, dice game.Dice) (err error) {
	s := g.Start()
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v", p)
		}
		if err != nil {
			err = fmt.Errorf("in %s: %w", s, err)
		}
	}()
	for range min(maxMoves, game.MoveLimit(g)) {
		if err := checkState(g, s); err != nil {
			return err
		}
		for _, check := range []func(game.State) error{checkMoves, checkSymmetry, checkGrid, checkPlacement, checkMoving, checkJudge, checkCount} {
			if err := check(s); err != nil {
				return err
			}
		}
		if game.Over(s) {
			return nil
		}
		s, _ = game.Advance(s, game.Pick(s.Moves(), dice), dice)
	}
	if _, limited := g.(game.Limited); limited {
		return nil
	}
	return fmt.Errorf("a random game has not ended after %d moves, and the game is not a game.Limited", maxMoves)
}

func checkState(g game.Game, s game.State) error {
	parsed, err := g.Parse(s.String())
	switch {
	case err != nil:
		return fmt.Errorf("what String wrote is refused by Parse: %w", err)
	case parsed.String() != s.String():
		return fmt.Errorf("it is read by Parse as %s", parsed)
	case parsed != s: // a saved agent would not know it again
		return errors.New("it is not == to what Parse reads: String leaves something out, or the state is a pointer")
	case s.Game() != g:
		return fmt.Errorf("its Game, %s, is not == to the one that it came from", s.Game().Name())
	case s.Turn() < 0 || int(s.Turn()) >= g.Players():
		return fmt.Errorf("it is the turn of side %d", s.Turn())
	case game.Over(s) != (len(s.Moves()) == 0):
		return errors.New("there must be moves exactly while the game goes on")
	}
	return nil
}

func checkMoves(s game.State) error {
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
		}
		names[name] = true
	}
	if s.String() != text {
		return fmt.Errorf("it was %s until a move was played in it", text)
	}
	return nil
}
