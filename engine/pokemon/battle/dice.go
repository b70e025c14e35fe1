package battle

import "math/rand/v2"

// Dice decide everything that a battle leaves to chance. Each question says what it is
// about and whose Pokémon acts, so that dice can be loaded or follow another simulator's.
type Dice interface {
	// Chance reports whether something happens that does so num times in den.
	Chance(about Luck, side, num, den int) bool
	// Pick returns a number from 0 to n-1.
	Pick(about Luck, side, n int) int
}

// A Luck is a kind of question for the dice.
type Luck uint8

// The kinds of question.
const (
	SpeedTie   Luck = iota // picks the side that goes first
	Hit                    // the accuracy check
	Critical               // a critical hit
	DamageRoll             // picks the percentage taken off, from 0 to 15
	SideEffect             // a move's secondary effect
	HitCount               // picks how often a move strikes
	Duration               // picks how long sleep, confusion, a rampage or a binding lasts
	Hindrance              // paralysis, confusion or love stops a move, or ice thaws
	Stall                  // a protecting move works again
	Drag                   // picks among the bench, in the team's order
	Whim                   // any other roll of a move, an item or an ability
)

// Fair returns dice that follow the game's own odds.
func Fair(rng *rand.Rand) Dice { return fair{rng} }

type fair struct{ rng *rand.Rand }

func (d fair) Chance(_ Luck, _, num, den int) bool { return d.rng.IntN(den) < num }
func (d fair) Pick(_ Luck, _, n int) int           { return d.rng.IntN(n) }
