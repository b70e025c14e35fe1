package audit

import (
	"errors"
	"slices"

	"github.com/samuel/samuel/engine/game"
)

// The reasons why [Choices] may list only some of a player's moves.
var (
	ErrTooManyChoices = errors.New("the player has too many choices to follow")
	ErrErratic        = errors.New("the player answers differently to the same position and dice")
)

const (
	maxRolls   = 32   // in one move
	maxReplays = 1000 // of one position
	samples    = 16   // of a position that has more
)

// A Lister is a player that lists its own choices, as [Choices] would, more quickly.
type Lister interface {
	Choices(game.State) ([]game.Move, error)
}

// Choices lists, in order, every move that p may choose in s. It asks p once for
// every way in which its dice can fall. With [ErrTooManyChoices] or [ErrErratic]
// come the moves that it did see; any other error is the player's fault.
func Choices(p game.Player, s game.State) ([]game.Move, error) {
	switch p := p.(type) {
	case game.Policy:
		return vetted(s, slices.Sorted(slices.Values(p(s))), nil)
	case Lister:
		moves, err := p.Choices(s)
		return vetted(s, moves, err)
	}
	return replayed(p, s)
}

// vetted holds a player's own list to the rules. Taken on trust, an empty one would be a proof that it never loses.
func vetted(s game.State, moves []game.Move, err error) ([]game.Move, error) {
	if err != nil && !doubtful(err) {
		return moves, err
	}
	legal := s.Moves()
	if len(moves) == 0 && len(legal) > 0 {
		return nil, &game.MoveError{State: s}
	}
	for _, m := range moves {
		if !slices.Contains(legal, m) {
			return nil, &game.MoveError{State: s, Move: m}
		}
	}
	return moves, err
}

// replayed finds a player's moves by asking it. Where its dice cannot be followed, a few fair rolls may still show a loss.
func replayed(p game.Player, s game.State) ([]game.Move, error) {
	var moves []game.Move
	ask := func(dice game.Dice) (game.Move, error) {
		m, err := game.Ask(p, s, dice)
		if i, found := slices.BinarySearch(moves, m); err == nil && !found {
			moves = slices.Insert(moves, i, m)
		}
		return m, err
	}
	err := follow(ask)
	if !doubtful(err) {
		return moves, err
	}
	dice := game.NewDice(0, 0)
	for range samples {
		if _, fault := ask(dice); fault != nil {
			return moves, fault
		}
	}
	return moves, err
}

func doubtful(err error) bool { return errors.Is(err, ErrTooManyChoices) || errors.Is(err, ErrErratic) }

// follow calls ask twice with every fall of the dice, and expects the same move both times.
func follow(ask func(game.Dice) (game.Move, error)) error {
	var dice loadedDice
	for range maxReplays {
		var answers [2]game.Move
		for i := range answers {
			var err error
			dice.used = 0
			if answers[i], err = ask(&dice); err != nil {
				return err
			}
			if dice.fair != nil {
				return ErrTooManyChoices
			}
			dice.erratic = dice.erratic || dice.used != len(dice.rolls)
		}
		if dice.erratic || answers[0] != answers[1] {
			return ErrErratic
		}
		if !dice.rolls.Advance() {
			return nil
		}
	}
	return ErrTooManyChoices
}
