package arena

import (
	"maps"
	"slices"
	"sync"

	"github.com/samuel/samuel/engine/game"
)

// Players are left to vary their own games once these have begun in a handful of ways. Only the early
// moves count: two searches that break ties by chance may differ just in how they play out a decided game.
const (
	handful    = 20
	earlyMoves = 10
)

// A desk deals the games of a series out to the tables, and puts their results back in order.
type desk struct {
	Series
	mutex         sync.Mutex
	dealt, handed int
	// openings are in the order of play, once they are needed.
	openings []game.Record
	// finished holds the games that wait for an earlier one.
	finished map[int]Result

	// These are about the games that have been handed over.
	ledger Ledger
	score  Score
	chance bool
	// ways has a fingerprint for each way in which they have begun.
	ways map[uint64]bool

	each func(number int, r Result) error
	err  error
	stop func()
}

// A deal is one game, or the two of an opening that may have to be struck out. first counts from 0.
type deal struct {
	first, games int
	opening      game.Record
}

// deal returns what to play next, if anything is left.
func (d *desk) deal() (deal, bool) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.dealt == d.Games {
		return deal{}, false
	}
	if d.openings == nil && d.needsOpenings() {
		d.openings = shuffled(Openings(d.Game), d.dice(0))
	}
	next := deal{first: d.dealt, games: 1}
	if d.openings == nil {
		next.opening = game.NewRecord(d.Game.Start())
	} else if next.opening = d.openings[d.dealt/2%len(d.openings)]; provable(d.Game) {
		next.games = min(2, d.Games-d.dealt)
	}
	d.dealt += next.games
	return next, true
}

func (d *desk) needsOpenings() bool {
	if d.Begin != AsNeeded {
		return d.Begin == FromOpenings
	}
	s := d.score
	if d.dealt%2 != 0 || s.Forfeits+s.FoeForfeits == s.Games() { // no opening mends a player that always fails
		return false
	}
	return !d.chance || len(d.ways) < handful && s.Games() >= 2*len(d.ways)
}

func (d *desk) finish(dealt deal, results []Result) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	for i, r := range results {
		d.finished[dealt.first+i] = r
	}
	for ; d.finished[d.handed].States != nil; d.handed++ {
		d.hand(d.handed)
	}
}

// clear hands over the games that were waiting for one that was stopped.
func (d *desk) clear() {
	for _, i := range slices.Sorted(maps.Keys(d.finished)) {
		d.hand(i)
	}
}

func (d *desk) hand(i int) {
	r := d.ledger.Enter(d.finished[i])
	delete(d.finished, i)
	d.score.Add(r)
	d.chance = d.chance || r.chance
	if len(d.ways) < handful {
		d.ways[r.fingerprint(min(len(r.Moves), earlyMoves))] = true
	}
	if d.err == nil {
		d.err = d.each(i+1, r)
	}
	if d.err != nil {
		d.stop()
	}
}
