package arena

import (
	"encoding/binary"
	"hash/fnv"

	"github.com/samuel/samuel/engine/game"
)

// A Ledger tells the games of a match that are evidence from those that only repeat it.
//
// A game that players with no chance play again says nothing new, while random players in a
// small game repeat games that are fair samples all the same. The moves tell the two apart,
// wherever the chance comes from: a beginning that has led to n different games counts for
// up to n × n. So one game counts once, and a hundred are as good as no limit. A game in which
// the rules rolled dice is always a fair sample.
//
// The zero value is an empty ledger.
type Ledger struct {
	// Both are keyed by fingerprints.
	games      map[uint64]struct{}
	beginnings map[uint64]yield
}

// A yield is what one opening, in one seat, has led to.
type yield struct{ different, counted int }

// Enter notes a game, and returns it with Repeat and Redundant set.
func (l *Ledger) Enter(r Result) Result {
	if l.games == nil {
		l.games, l.beginnings = map[uint64]struct{}{}, map[uint64]yield{}
	}
	whole, beginning := r.fingerprint(len(r.Moves)), r.fingerprint(r.Opening)
	y := l.beginnings[beginning]
	if _, r.Repeat = l.games[whole]; !r.Repeat {
		y.different++
	}
	if r.Redundant = y.counted >= y.different*y.different && !r.rolled(); !r.Redundant {
		y.counted++
	}
	l.games[whole], l.beginnings[beginning] = struct{}{}, y
	return r
}

// rolled reports whether the rules left any move to the dice.
func (r Result) rolled() bool {
	for i, m := range r.Moves {
		if r.States != nil && game.Rolls(r.States[i], m) { // a matrix game's record has only moves
			return true
		}
	}
	return false
}

// fingerprint stands for the seat, the first so many moves, and what the dice made of them.
func (r Result) fingerprint(moves int) uint64 {
	text := append(make([]byte, 0, 64), byte(r.Seat))
	for _, m := range r.Moves[:moves] {
		text = binary.AppendVarint(text, int64(m))
	}
	if len(r.States) > 0 && game.HasDice(r.States[0]) {
		for _, s := range r.States[:moves+1] {
			text = append(text, s.String()...)
		}
	}
	hash := fnv.New64a()
	hash.Write(text)
	return hash.Sum64()
}
