package solver

import "github.com/samuel/samuel/engine/games/connect4/internal/bitboard"

// ceiling returns a score that the side to move cannot beat, or unknown. It
// looks at what happens if the opponent does nothing but follow.
func (p position) ceiling() int {
	// With an even number of squares free, the follower can claim the even rows.
	if p.taken.Count()%2 == 0 {
		return p.followed(bitboard.EvenRows)
	}
	// With an odd number it needs a threat on an odd row. Play in that column ends
	// there, which takes an odd number of squares out of the game.
	best := unknown
	for threats := p.dangers & bitboard.OddRows &^ p.taken.Landings(); threats != 0; {
		column := bitboard.Column(columnOf(threats))
		best = min(best, p.followed(bitboard.EvenRows^column))
		threats &^= column
	}
	return best
}

// followed is the ceiling when the opponent claims some squares by playing on top
// of each disc that lands under one. Those that can be played already cannot be
// claimed so. They are even in number, and it answers one of them with another.
func (p position) followed(claimed squares) int {
	claimed &^= p.taken | p.taken.Landings()
	neverPlayed := above(p.dangers & claimed)
	theirs := p.theirs() | claimed
	switch {
	case (bitboard.Everywhere &^ theirs &^ neverPlayed).HasFour():
		return unknown
	case theirs.HasFour():
		return -winNow(size - 1 - neverPlayed.Count())
	}
	return 0
}
