package audit

import (
	"errors"

	"github.com/samuel/samuel/engine/game"
)

// A Verdict is what an audit found.
type Verdict struct {
	// Seats holds the findings for the player as First and as Second.
	Seats [2]Finding
	// Positions counts those that were visited.
	Positions int
	// Doubt is why the audit may have missed something, or nil.
	Doubt error
}

// A Finding is what an audit found in one seat.
type Finding struct {
	// LosingLines counts the complete games that the player may lose. After a
	// fault or a doubt there may be more, and so there may with Circles.
	LosingLines int
	// Circles says that a game can come back to a position.
	Circles bool
	// Risk is set in a game with dice, if the player can lose and nothing was missed.
	Risk *Risk
	// ShortestLoss is one of the shortest, or after a fault or a doubt of those counted. It has no states if there is none.
	ShortestLoss game.Record
	// Fault, if not nil, is how the player forfeits at the end of ShortestLoss. The search of the seat ended there.
	Fault error
}

// Beaten reports whether a loss was found.
func (v Verdict) Beaten() bool { return v.Seats[0].LosingLines > 0 || v.Seats[1].LosingLines > 0 }

// Unbeatable reports whether it is proved that the player never loses.
func (v Verdict) Unbeatable() bool { return !v.Beaten() && v.Doubt == nil }

// Proven reports whether the matter is settled, either way. One loss settles it
// even in a game too big to finish, but not against a player that may not repeat it.
func (v Verdict) Proven() bool {
	return v.Doubt == nil || v.Beaten() && errors.Is(v.Doubt, ErrUnfinished)
}
