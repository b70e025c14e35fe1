// Package match plays Pokémon battles between players, and measures who is stronger.
//
// A [Referee] knows the rules and both teams, and tells each seat only what that seat may
// know. A [Game] passes that on to a [Player] and takes its choices back. A [Series] pairs
// games in blocks so that neither teams nor seats favour a player, and [Summarize] gives
// the score with its interval.
package match

import (
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

// A Player plays one seat of one game.
type Player interface {
	// Choose returns one of the view's legal actions, of which there is at least one.
	Choose(*observe.View) battle.Action
}

// A Fallible is a player that can fail, as a script can. A failure forfeits the game.
type Fallible interface {
	Player
	// Err says why the last choice failed, or is nil.
	Err() error
}

// PlayerFunc makes a function a [Player].
type PlayerFunc func(*observe.View) battle.Action

// Choose calls the function.
func (f PlayerFunc) Choose(v *observe.View) battle.Action { return f(v) }

// An Entrant makes a new player for each game, with a seed for all its randomness. It may be called
// from several goroutines. A [Series] closes a player that is an [io.Closer] when its game ends.
type Entrant func(seed uint64) (Player, error)
