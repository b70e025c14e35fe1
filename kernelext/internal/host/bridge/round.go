package bridge

import "github.com/samuel/samuel/engine/matrix"

// Round is the underlying type of lab.Round; the two convert into each other.
// What it holds is an interface, which keeps the engine's types out of a script's sight.
type Round struct {
	_    [0]func() // == would panic on the slices of a round
	held any
}

// RoundOf wraps a round of a matrix game.
func RoundOf(r matrix.Round) Round { return Round{held: r} }

// Round returns the round, unless this is the zero Round or a probe.
func (r Round) Round() (matrix.Round, bool) {
	round, ok := r.held.(matrix.Round)
	return round, ok
}

// NameProbe is a Round that asks one of lab's own players to write its name, and not to play.
func NameProbe(name *string) Round { return Round{held: name} }

// Named answers a [NameProbe], and reports whether r was one.
func (r Round) Named(name string) bool {
	into, ok := r.held.(*string)
	if ok {
		*into = name
	}
	return ok
}
