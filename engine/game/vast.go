package game

// Vast is a [Game] with so many moves in each position that a table of positions
// fills the memory before it is of any use. Algorithms that need one refuse it unseen.
type Vast interface{ Vast() }

// A VastError reports that an algorithm which needs a table of positions was given a [Vast] game.
type VastError struct{ Game string }

func (e *VastError) Error() string { return e.Game + " has too many positions for a table" }

// CheckFitsTable returns a [*VastError] if g is [Vast].
func CheckFitsTable(g Game) error {
	if _, vast := g.(Vast); vast {
		return &VastError{g.Name()}
	}
	return nil
}
