package audit

import (
	"errors"

	"github.com/samuel/samuel/engine/game"
)

// Doubts about a game's rules. An audit follows only the dice that a game declares, so under such rules it proves nothing.
var (
	ErrRulesRandom  = errors.New("the rules of the game use chance")
	ErrRulesMemory  = errors.New("the rules of the game remember earlier calls")
	ErrRulesErratic = errors.New("the rules of the game answer differently to the same position")
)

// RulesDoubt returns why the rules cannot be relied on at s, or nil. It asks a game that
// is [Inspected], and a position that has a method Steady, which applies the rules again.
func RulesDoubt(s game.State) error {
	if err := suspect(s.Game(), ErrRulesRandom, ErrRulesMemory); err != nil {
		return err
	}
	if replayable, ok := s.(interface{ Steady() bool }); ok && !replayable.Steady() {
		return ErrRulesErratic
	}
	return nil
}
