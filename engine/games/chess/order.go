package chess

import "math"

// victim returns what m takes.
func (p *Position) victim(m Move) kind {
	if to := only(m.to()); to != p.passed {
		return p.kindAt(to)
	} else if p.kinds[pawn]&only(m.from()) != 0 {
		return pawn
	}
	return nothing
}

// loud reports whether m takes or promotes.
func (p *Position) loud(m Move) bool { return m.promotion() != nothing || p.victim(m) != nothing }

// loses reports whether m costs more than margin, in [worths], once both sides
// have taken on its square for as long as it pays them. It overlooks pins.
func (p *Position) loses(m Move, margin int) bool {
	to, at := m.to(), sightFrom(m.to())
	// balance is what the side that has just taken would be left with, were its piece taken in turn.
	balance := worths[p.victim(m)] + margin - worths[p.kindAt(only(m.from()))]
	if balance >= 0 {
		return false
	}
	occupied, side := p.occupied()&^only(m.from()), p.turn
	leapers := (at.pawn[0]&p.sides[1]|at.pawn[1]&p.sides[0])&p.kinds[pawn] | at.knight&p.kinds[knight] | at.king&p.kinds[king]
	for balance < 0 {
		takers := p.sides[side^1] & occupied & (leapers | bishopSees(to, occupied)&p.slanted() | rookSees(to, occupied)&p.straight())
		if takers == 0 {
			break
		}
		k := pawn
		for takers&p.kinds[k] == 0 {
			k++
		}
		takers &= p.kinds[k]
		occupied, side, balance = occupied&^(takers&-takers), side^1, -balance-1-worths[k]
	}
	return side != p.turn
}

// The ranks of moves, from the first to be tried. Other quiet moves rank by their history.
const (
	rankRemembered = 1 << 30
	rankCapture    = 1 << 20
	rankKiller     = 1 << 19
	maxHistory     = 1 << 14
)

// A queue hands out moves, the most promising first.
type queue struct {
	moves []Move
	ranks [len(moveRoom{})]int32
	room  moveRoom
}

// take returns the best of the moves from the i-th on. Sorting them all would be a waste, since the first is often enough.
func (q *queue) take(i int) (Move, int32) {
	// With its place packed under each rank, finding the best needs no branch.
	top, ranks := int64(math.MinInt64), q.ranks[:len(q.moves)]
	for j := i; j < len(ranks); j++ {
		top = max(top, int64(ranks[j])<<8|int64(255-j))
	}
	best := 255 - top&255
	q.moves[i], q.moves[best] = q.moves[best], q.moves[i]
	ranks[i], ranks[best] = ranks[best], ranks[i]
	return q.moves[i], ranks[i]
}

func (s *searcher) historyOf(p *Position, m Move) *int32 { return &s.history[p.turn&1][m&0xfff] }

func (s *searcher) rank(p *Position, f *frame, remembered Move) {
	for i, m := range f.moves {
		var rank int32
		switch {
		case m == remembered:
			rank = rankRemembered
		case p.loud(m):
			rank = rankCapture + 8*int32(p.victim(m)) - int32(p.kindAt(only(m.from())))
			if m.promotion() == queen {
				rank += 8 * int32(queen)
			} else if m.promotion() != nothing || s.uses(exchanges) && p.loses(m, 0) {
				rank -= 2 * rankCapture
			}
		case !s.uses(quietOrder):
		case m == f.killer:
			rank = rankKiller
		default:
			rank = *s.historyOf(p, m)
		}
		f.ranks[i] = rank
	}
}

// credit notes that the last of the moves tried, a quiet one, refuted a position, and that the others did not.
func (s *searcher) credit(p *Position, f *frame, tried []Move, depth int) {
	f.killer = tried[len(tried)-1]
	size := int32(min(32*depth*depth, 2000))
	for _, m := range tried {
		if p.loud(m) {
			continue
		}
		history, change := s.historyOf(p, m), -size
		if m == f.killer {
			change = size
		}
		*history += change - *history*size/maxHistory
	}
}
