package chess

import "time"

// Limits end a search at whichever comes first. Those left at zero do not apply.
type Limits struct {
	Depth, Nodes int
	Time         time.Duration
	// Enough is the time after which no deeper search is begun.
	Enough time.Duration
	// Among, unless none of it is legal, holds the only moves to consider.
	Among []Move
}

// OnTheClock shares out the time left among the moves to go, or among a guess at those if that is 0.
func OnTheClock(left, increment time.Duration, toGo int) Limits {
	const guess, lag = 24, 30 * time.Millisecond
	if toGo <= 0 || toGo > guess {
		toGo = guess
	}
	left = max(left-lag, left/4, 2*time.Millisecond)
	share := left/time.Duration(toGo) + max(0, increment)*3/4
	return Limits{Time: min(3*share, left*2/3), Enough: share * 2 / 3}
}
