package bridge

import "github.com/samuel/samuel/kernelext/internal/pokemon/scripted"

// Battle is the underlying type of lab.Battle, as [Round] is of lab.Round.
type Battle struct {
	_    [0]func() // == would not tell equal moments
	held any
}

// BattleOf wraps a moment of a Pokémon battle.
func BattleOf(s *scripted.Sight) Battle { return Battle{held: s} }

// Sight returns the moment, or nil for the zero Battle and for a probe.
func (b Battle) Sight() *scripted.Sight {
	s, _ := b.held.(*scripted.Sight)
	return s
}

// BattleProbe is a Battle that asks one of lab's own players to describe itself in the given value, and not to play.
func BattleProbe(into any) Battle { return Battle{held: into} }

// Probe returns what was given to [BattleProbe].
func (b Battle) Probe() any { return b.held }
