package game

import "fmt"

// A MoveError reports a move that is not legal in a position. Move is 0 where
// a move was wanted and there was none.
type MoveError struct {
	State State
	Move  Move
}

func (e *MoveError) Error() string {
	return fmt.Sprintf("move %d is not legal in %s", e.Move, e.State)
}

// A Flaw is a fixed word for the reason why a text is not a position, by which a
// program can find a sentence for its user. A game's own flaws begin with the game's name.
type Flaw string

// Unreadable is the flaw for a game that has no more to say.
const Unreadable Flaw = "unreadable"

// A PositionError reports a text that is not a position of the game.
type PositionError struct {
	Text string
	Flaw Flaw
	// Details are the numbers and symbols that the flaw's sentence needs.
	Details []any
}

func (e *PositionError) Error() string {
	return fmt.Sprintf("%q is not a position: %s %v", e.Text, e.Flaw, e.Details)
}

// A SizeError reports that a game has more positions than an algorithm may visit.
type SizeError struct {
	Game  string
	Limit int
}

func (e *SizeError) Error() string {
	return fmt.Sprintf("%s has more than %d positions", e.Game, e.Limit)
}

// A VastError reports that an algorithm which needs a table of positions was given a [Vast] game.
type VastError struct{ Game string }

func (e *VastError) Error() string { return e.Game + " has too many positions for a table" }

// A NameError reports a name that is none of those known.
type NameError struct {
	// Kind is what was to be named, such as "game", "player" or "method".
	Kind, Name string
	Known      []string
}

func (e *NameError) Error() string { return fmt.Sprintf("unknown %s %q", e.Kind, e.Name) }

// A RangeError reports a number, such as a count of episodes, outside its limits.
type RangeError struct {
	// Name is the quantity in lower case: "episodes", "games", "alpha".
	Name            string
	Value, Min, Max float64
}

func (e *RangeError) Error() string {
	return fmt.Sprintf("%s is %v, outside %v to %v", e.Name, e.Value, e.Min, e.Max)
}

// CheckRange returns a [*RangeError] unless value lies between low and high. NaN never does.
func CheckRange[N int | float64](name string, value, low, high N) error {
	if value >= low && value <= high {
		return nil
	}
	return &RangeError{Name: name, Value: float64(value), Min: float64(low), Max: float64(high)}
}
