package arena

import "github.com/samuel/samuel/engine/stats"

// A Score is how one player fared in a match.
type Score struct {
	Wins, Draws, Losses int
	// Forfeits are the losses, and FoeForfeits the wins, that came from a fault.
	Forfeits, FoeForfeits int
	// Repeats are the games that had been played before, and Redundant those of them that are no evidence.
	Repeats, Redundant int
}

// Add counts one more game.
func (s *Score) Add(r Result) {
	if r.Repeat {
		s.Repeats++
	}
	if r.Redundant {
		s.Redundant++
	}
	forfeited := 0
	if r.Fault != nil {
		forfeited = 1
	}
	switch r.Points() {
	case 1:
		s.Wins++
		s.FoeForfeits += forfeited
	case -1:
		s.Losses++
		s.Forfeits += forfeited
	default:
		s.Draws++
	}
}

// Games counts the games played.
func (s Score) Games() int { return s.Wins + s.Draws + s.Losses }

// Distinct counts the different games. The same moves from the other seat are another game.
func (s Score) Distinct() int { return s.Games() - s.Repeats }

// Evidence counts the games that the interval rests on.
func (s Score) Evidence() int { return s.Games() - s.Redundant }

// Share is the fraction of the points won, a draw being half a point. With no games it is 0.
func (s Score) Share() float64 {
	return (float64(s.Wins) + float64(s.Draws)/2) / float64(max(1, s.Games()))
}

// Interval is Wilson's 95% interval for the true share, as wide as [Score.Evidence] games
// leave it. Draws only lessen the variance, so with many of them it errs on the wide side.
func (s Score) Interval() (low, high float64) { return stats.Wilson(s.Share(), s.Evidence()) }
