package chess

import (
	"context"
	"math/bits"
	"time"
)

// Values are in hundredths of a pawn. A mate is worth mate less its distance in plies.
const (
	mate    = 30_000
	maxPly  = 120
	decided = mate - 2*maxPly
)

// A technique is a part of the search that can be left out, so that a match can show its worth.
type technique uint

const (
	quiescence technique = 1 << iota
	transpositions
	quietOrder
	exchanges
	nullMove
	lateReductions
	latePruning
	checkExtension
)

// A searcher is alpha-beta tuned for chess. Its plain twin is the Player of package search.
type searcher struct {
	weights *weights
	without technique
	table   table
	history [2][64 * 64]int32
	frames  [maxPly + 1]frame
	// keys are those of the game's positions that may recur, and then of the line being searched.
	keys []uint64
	root int

	ctx          context.Context
	deadline     time.Time
	nodes, limit int
	stopped      bool
}

// A frame is what the search keeps for one ply.
type frame struct {
	queue
	killer Move
	guess  int
	// line is the best line from here.
	line []Move
	// next is the position being tried, which as a local variable would go to the heap.
	next Position
}

func (f *frame) play(p *Position, m Move) *Position {
	f.next = *p
	f.next.apply(m)
	return &f.next
}

func (s *searcher) uses(t technique) bool { return s.without&t == 0 }

// visit counts a node, and reports whether the search may go on.
func (s *searcher) visit() bool {
	if s.stopped {
		return false
	}
	s.nodes++
	if s.nodes >= s.limit || s.nodes%512 == 0 && (s.ctx.Err() != nil || !s.deadline.IsZero() && time.Now().After(s.deadline)) {
		s.stopped = true
	}
	return !s.stopped
}

// repeats reports whether the position has arisen twice in the game, or once in this search, where it could again.
func (s *searcher) repeats(p *Position, key uint64, ply int) bool {
	here, before := s.root+ply, 0
	for i := here - 2; i >= max(0, here-int(p.quiet)); i -= 2 {
		if s.keys[i] == key {
			if before++; i >= s.root || before == 2 {
				return true
			}
		}
	}
	return false
}

// guess is the evaluation, which fades as the rule of fifty moves draws near.
func (s *searcher) guess(p *Position, known *entry) (raw, faded int) {
	if raw = int(known.guess); known.bound == 0 {
		raw = p.evaluate(s.weights, nil)
	}
	return raw, raw * (200 - int(p.quiet)) / 200
}

func (s *searcher) recall(key uint64) entry {
	if known := s.table.slot(key); known.key == key && s.uses(transpositions) {
		return *known
	}
	return entry{}
}

// negamax returns the value of p, or a bound on it if that lies outside alpha and beta.
func (s *searcher) negamax(p *Position, depth, ply, alpha, beta int, mayPass bool) int {
	f, key, inCheck := &s.frames[ply], p.key(), p.InCheck()
	f.line, s.keys[s.root+ply] = f.line[:0], key
	if ply > 0 && (s.repeats(p, key, ply) || p.nobodyCanMate() || p.quiet >= 100 && p.ending(1) != Checkmate) {
		return 0
	}
	if inCheck && s.uses(checkExtension) {
		depth++
	}
	if depth <= 0 || ply == maxPly {
		return s.quiesce(p, ply, alpha, beta)
	}
	if !s.visit() {
		return 0
	}
	// Only the best line is searched with an open window. Elsewhere a bound will do, and may be guessed.
	scouting, known := beta-alpha == 1, s.recall(key)
	if scouting && int(known.depth) >= depth && known.settles(ply, alpha, beta) {
		return known.valueAt(ply)
	}
	var raw int
	raw, f.guess = s.guess(p, &known)
	if scouting && !inCheck && beta > -decided && beta < decided {
		if value, cut := s.tooGood(p, depth, ply, beta, mayPass); cut {
			return value
		}
	}
	if f.moves = p.list(f.room[:0]); len(f.moves) == 0 && inCheck {
		return ply - mate
	} else if len(f.moves) == 0 {
		return 0
	}
	s.rank(p, f, known.best)
	best, bestMove := s.tryMoves(p, depth, ply, alpha, beta, inCheck)
	if !s.stopped {
		s.table.remember(entry{key, bestMove, int16(best), int16(raw), int8(depth), boundOf(best, alpha, beta)}, ply)
	}
	return best
}

// tooGood reports whether p stays above beta even if its side passes, which is the null move.
func (s *searcher) tooGood(p *Position, depth, ply, beta int, mayPass bool) (int, bool) {
	// With only pawns left, passing may well be the best move there is.
	if !s.uses(nullMove) || !mayPass || depth < 2 || s.frames[ply].guess < beta || p.mine()&^(p.kinds[pawn]|p.kinds[king]) == 0 {
		return 0, false
	}
	passed := &s.frames[ply].next
	*passed = *p
	passed.turn, passed.passed, passed.quiet = p.turn.Other(), 0, 0
	value := -s.negamax(passed, depth-4-depth/5, ply+1, -beta, 1-beta, false)
	return min(value, decided), value >= beta
}

// tryMoves searches the ranked moves of p. It returns a move only if one rose above alpha.
func (s *searcher) tryMoves(p *Position, depth, ply, alpha, beta int, inCheck bool) (best int, bestMove Move) {
	f, scouting := &s.frames[ply], beta-alpha == 1
	best = -mate
	for i := range f.moves {
		m, rank := f.take(i)
		next := f.play(p, m)
		dull := i > 0 && rank < rankKiller && !inCheck && !next.InCheck()
		if dull && scouting && best > -decided && s.hopeless(p, m, i, depth, alpha-f.guess) {
			continue
		}
		value := alpha + 1
		// A sacrifice looks dull until it is searched in full, so captures and first moves are not reduced.
		if dull && depth >= 3 && i >= 2 && ply > 0 && !p.loud(m) && s.uses(lateReductions) {
			value = -s.negamax(next, max(1, depth-1-reduction(depth, i, rank, scouting)), ply+1, -alpha-1, -alpha, true)
		}
		if value > alpha && i > 0 {
			value = -s.negamax(next, depth-1, ply+1, -alpha-1, -alpha, true)
		}
		if i == 0 || value > alpha && value < beta {
			value = -s.negamax(next, depth-1, ply+1, -beta, -alpha, true)
		}
		if s.stopped {
			break
		}
		if best = max(best, value); value > alpha {
			alpha, bestMove = value, m
			if !scouting {
				f.line = append(append(f.line[:0], m), s.frames[ply+1].line...)
			}
		}
		if value >= beta {
			if !p.loud(m) {
				s.credit(p, f, f.moves[:i+1], depth)
			}
			break
		}
	}
	return best, bestMove
}

// hopeless reports whether a dull move near the leaves comes too late in the order, has too much to make up, or gives a piece away.
func (s *searcher) hopeless(p *Position, m Move, tried, depth, deficit int) bool {
	return s.uses(latePruning) && depth <= 4 &&
		(tried >= 4+2*depth*depth || !p.loud(m) && deficit > 60+100*depth || p.loses(m, 10*depth))
}

// reduction is how many plies less a dull move gets: more the later it comes and the worse it has done.
func reduction(depth, tried int, history int32, scouting bool) int {
	plies := 1 + (bits.Len(uint(depth))-1)*(bits.Len(uint(tried))-1)/4
	if !scouting || history > maxHistory/4 {
		plies--
	}
	return plies
}

// quiesce plays captures out, so that no position is judged in the middle of an exchange.
func (s *searcher) quiesce(p *Position, ply, alpha, beta int) int {
	if !s.visit() {
		return 0
	}
	f, key, inCheck := &s.frames[ply], p.key(), p.InCheck()
	known := s.recall(key)
	if beta-alpha == 1 && known.settles(ply, alpha, beta) {
		return known.valueAt(ply)
	}
	raw, best := s.guess(p, &known)
	switch {
	case ply == maxPly || !s.uses(quiescence) || !inCheck && best >= beta:
		return best
	case inCheck:
		best, f.moves = ply-mate, p.list(f.room[:0])
	default:
		f.moves = p.listLoud(f.room[:0])
	}
	s.rank(p, f, known.best)
	var bestMove Move
	for i := 0; i < len(f.moves) && best < beta; i++ {
		m, rank := f.take(i)
		if rank <= rankKiller && best > -decided {
			break // only quiet moves and losing captures are left
		}
		if value := -s.quiesce(f.play(p, m), ply+1, -beta, -max(alpha, best)); value > best {
			best, bestMove = value, m
		}
	}
	if !s.stopped {
		s.table.remember(entry{key, bestMove, int16(best), int16(raw), 0, boundOf(best, alpha, beta)}, ply)
	}
	return best
}
