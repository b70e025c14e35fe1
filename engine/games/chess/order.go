package chess

import (
	"math"
	"slices"
)

// The ranks of moves, from the first to be tried. Other quiet moves rank by their history, and losing captures last.
const (
	rankRemembered = 1 << 21
	rankCapture    = 1 << 20
	rankKiller     = 1 << 19
	maxHistory     = 1 << 14
)

// A queue hands out moves, the most promising first.
type queue struct {
	moves []Move
	// unranked is the first move that needs a rank, or -1 once they all have one.
	unranked int
	ranks    [len(moveRoom{})]int32
	room     moveRoom
}

// take returns the best of the moves from the i-th on. Sorting them all would be a waste, since the first is often enough.
func (q *queue) take(i int) (Move, int32) {
	// With its place packed under each rank, finding the best needs no branch.
	top, ranks := int32(math.MinInt32), q.ranks[:len(q.moves)]
	for j := i; j < len(ranks); j++ {
		top = max(top, ranks[j]<<8|int32(255-j))
	}
	best := 255 - top&255
	q.moves[i], q.moves[best] = q.moves[best], q.moves[i]
	ranks[i], ranks[best] = ranks[best], ranks[i]
	return q.moves[i], ranks[i]
}

// A history says how often quiet moves have refuted a position of late.
type history struct {
	bySquares [2][64 * 64]int16
	// after is by the arrival of an earlier move of either side, and then by this move's.
	after       [2][arrivals][arrivals]int16
	corrections corrections
}

// An arrival is a kind of piece and the square that it went to. That of no move is 0.
type arrival uint16

const arrivals = 7 * 64

func (p *Position) arrival(m Move) arrival {
	return arrival(p.kindAt(only(m.from())))<<6 | arrival(m.to())
}

// A recentHistory is the part of a history that bears on one position.
type recentHistory struct {
	bySquares          *[64 * 64]int16
	afterFoe, afterOwn *[arrivals]int16
}

func (s *searcher) historyAt(p *Position, ply int) recentHistory {
	side := p.turn & 1
	return recentHistory{&s.history.bySquares[side], &s.history.after[side][s.frames[ply].arrived], &s.history.after[side^1][s.frames[max(ply-1, 0)].arrived]}
}

// lead puts the remembered move first, if it is legal.
func (q *queue) lead(remembered Move) {
	q.unranked = 0
	if i := slices.Index(q.moves, remembered); i >= 0 {
		q.moves[0], q.moves[i], q.unranked = remembered, q.moves[0], 1
	}
}

// next returns the i-th move to try. It does as little as it can for the moves after
// it, which often never come up: they are ranked late, and their exchanges worked out later still.
func (s *searcher) next(p *Position, ply, i int) (Move, int32) {
	f := &s.frames[ply]
	if i < f.unranked {
		return f.moves[0], rankRemembered
	} else if i == f.unranked {
		s.rank(p, ply, i)
		f.unranked = -1
	}
	for {
		m, rank := f.take(i)
		if rank <= rankKiller || m.promotion() == queen || m.promotion() == nothing && (!s.uses(exchanges) || !p.loses(m, 0)) {
			return m, rank
		}
		f.ranks[i] -= 2 * rankCapture
	}
}

func (s *searcher) rank(p *Position, ply, first int) {
	f, h, targets := &s.frames[ply], s.historyAt(p, ply), p.theirs()|p.passed|lastRanks
	for i := first; i < len(f.moves); i++ {
		var rank int32
		switch m := f.moves[i]; {
		case only(m.to())&targets != 0 && p.loud(m):
			rank = rankCapture + 8*int32(p.victim(m)) - int32(p.kindAt(only(m.from())))
			if m.promotion() == queen {
				rank += 8 * int32(queen)
			}
		case !s.uses(quietOrder):
		case m == f.killer:
			rank = rankKiller
		default:
			a := p.arrival(m)
			rank = int32(h.bySquares[m&0xfff]) + int32(h.afterFoe[a]) + int32(h.afterOwn[a])
		}
		f.ranks[i&255] = rank
	}
}

// credit notes that best, a quiet move, refuted a position, and that the quiet moves tried before it did not.
func (s *searcher) credit(p *Position, ply int, best Move, depth int) {
	f, h := &s.frames[ply], s.historyAt(p, ply)
	f.killer = best
	size := min(200*depth-100, 2000)
	for _, m := range f.tried {
		change, a := -size, p.arrival(m)
		if m == best {
			change = size
		}
		for _, score := range [...]*int16{&h.bySquares[m&0xfff], &h.afterFoe[a], &h.afterOwn[a]} {
			*score += int16(change - int(*score)*size/maxHistory)
		}
	}
}
