package chess

import (
	"context"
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
	aspiration
	correcting
	singularMoves
)

// A searcher is alpha-beta tuned for chess. Its plain twin is the Player of package search.
type searcher struct {
	judge   *judge
	without technique
	table   table
	history history
	frames  [maxPly + 2]frame
	// keys are those of the game's positions that may recur, and then of the line being searched.
	keys []uint64
	root int
	// depth is that of the search at the root.
	depth int

	ctx          context.Context
	deadline     time.Time
	nodes, limit int
	stopped      bool
}

// A frame is what the search keeps for one ply.
type frame struct {
	// position is kept here because a local variable would go to the heap.
	position Position
	arrived  arrival
	inCheck  bool
	// refuting is set where some move is expected to reach beta.
	refuting bool
	killer   Move
	guess    int
	// line is the best line from here, and tried holds the quiet moves searched so far.
	line, tried []Move
	queue
}

func (s *searcher) uses(t technique) bool { return s.without&t == 0 }

// play fills in the frame after ply with the move m from p.
func (s *searcher) play(p *Position, m Move, ply int) *frame {
	next := &s.frames[ply+1]
	next.position = *p
	next.position.apply(m)
	next.arrived, next.inCheck = p.arrival(m), next.position.InCheck()
	return next
}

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
	for i := here - 4; i >= max(0, here-int(p.quiet)); i -= 2 {
		if s.keys[i] == key {
			if before++; i >= s.root || before == 2 {
				return true
			}
		}
	}
	return false
}

// fade shrinks an evaluation as the rule of fifty moves draws near.
func fade(p *Position, value int) int { return value * (200 - int(p.quiet)) / 200 }

// guess sets the frame's evaluation. It returns that as the table stores it, and as bettered by what the table knows.
func (s *searcher) guess(ply int, known *entry) (stored int16, best int) {
	f := &s.frames[ply]
	if stored = known.guess; known.bound == 0 && (!f.inCheck || !s.uses(quiescence)) {
		stored = int16(s.judge.evaluate(&f.position))
	}
	if f.guess = fade(&f.position, int(stored)); s.uses(correcting) {
		f.guess += s.correction(ply)
	}
	if known.betters(f.guess) {
		return stored, int(known.value)
	}
	return stored, f.guess
}

func (s *searcher) recall(key uint64) entry {
	if !s.uses(transpositions) {
		return entry{}
	}
	return s.table.find(key)
}

// negamax returns the value of the position at ply, or a bound on it if that lies outside alpha and beta.
func (s *searcher) negamax(depth, ply, alpha, beta int) int {
	f := &s.frames[ply]
	p, key := &f.position, f.position.key()
	f.line, s.keys[s.root+ply] = f.line[:0], key
	if s.repeats(p, key, ply) || p.kinds[pawn] == 0 && p.nobodyCanMate() || p.quiet >= 100 && p.ending(1) != Checkmate {
		return 0
	}
	if f.inCheck && s.uses(checkExtension) {
		depth++
	}
	if depth <= 0 || ply == maxPly {
		return s.quiesce(key, ply, alpha, beta)
	}
	if !s.visit() {
		return 0
	}
	// Only the best line is searched with an open window. Elsewhere a bound will do, and may be guessed.
	scouting, known := beta-alpha == 1, s.recall(key)
	if scouting && int(known.depth) >= depth && known.settles(ply, alpha, beta) {
		return known.valueAt(ply)
	}
	stored, guess := s.guess(ply, &known)
	if scouting && !f.inCheck && guess >= beta && beta > -decided && s.uses(nullMove) {
		if value := s.afterPassing(depth, ply, guess, beta); value >= beta {
			return value
		}
	}
	if f.moves = p.list(f.room[:0]); len(f.moves) == 0 && f.inCheck {
		return ply - mate
	} else if len(f.moves) == 0 {
		return 0
	}
	if known.best == 0 && depth >= 4 && s.uses(transpositions) {
		depth-- // with no move remembered, the order will be poor, and the position has not mattered before
	}
	extension := 0
	if s.uses(singularMoves) {
		plies, value, refuted := s.singular(depth, ply, beta, &known)
		if extension = plies; refuted {
			return value
		}
	}
	f.lead(known.best)
	best, bestMove := s.tryMoves(p, depth, extension, ply, alpha, beta)
	if s.stopped {
		return 0
	}
	// A bound on the far side of the evaluation shows it to be wrong, unless a capture accounts for that.
	if !f.inCheck && (bestMove == 0 || !p.loud(bestMove)) && (best > f.guess && bestMove != 0 || best < f.guess && best < beta) {
		s.correct(ply, depth, best-f.guess)
	}
	s.table.remember(key, entry{best: bestMove, value: int16(best), guess: stored, depth: int8(depth), bound: boundOf(best, alpha, beta)}, ply)
	return best
}

// tryMoves searches the ranked moves of p, the first with an extension. It returns a move only if one rose above alpha.
func (s *searcher) tryMoves(p *Position, depth, extension, ply, alpha, beta int) (best int, bestMove Move) {
	f, scouting, improving := &s.frames[ply], beta-alpha == 1, s.improving(ply)
	best, f.tried, s.frames[ply+1].killer = -mate, f.tried[:0], 0
	for i, thinned := 0, false; i < len(f.moves); i++ {
		m, rank := s.next(p, ply, i)
		late, quiet := i > 0 && rank < rankKiller && !f.inCheck, !p.loud(m)
		prunable := late && ply > 0 && best > -decided && depth <= 6 && s.uses(latePruning)
		if prunable && quiet && !thinned && (alpha-f.guess > futile(depth, i) || scouting && tooLate(depth, len(f.tried), rank, improving)) {
			f.keepChecks(p, i)
			i, thinned = i-1, true
			continue
		}
		next := s.play(p, m, ply)
		if prunable && !next.inCheck && wasteful(p, m, quiet, depth) {
			continue
		}
		if quiet {
			f.tried = append(f.tried, m)
		}
		plies := 0
		if late && depth >= 3 && s.uses(lateReductions) {
			// A sacrifice looks bad until it is searched deeply, so captures and the moves at the root are reduced less.
			if plies = min(reduction(depth, i, rank, scouting, improving, f.refuting), depth-2); !quiet {
				plies = min(plies, ply/2, 1)
			} else if ply == 0 {
				plies /= 2
			}
		}
		next.refuting = plies > 0 || !f.refuting && (scouting || i > 0)
		value := s.valueOf(depth-1+extension, plies, ply+1, alpha, beta, i == 0)
		if extension = 0; s.stopped {
			break
		}
		if best = max(best, value); value > alpha {
			alpha, bestMove = value, m
			if !scouting {
				f.line = append(append(f.line[:0], m), next.line...)
			}
		}
		if value >= beta {
			if quiet {
				s.credit(p, ply, m, depth)
			}
			break
		}
	}
	return best, bestMove
}

// valueOf is the value of the move just played. Any but the first is expected
// to fail, and is searched harder only as it proves that wrong.
func (s *searcher) valueOf(depth, reduced, ply, alpha, beta int, first bool) int {
	if !first {
		value := -s.negamax(depth-reduced, ply, -alpha-1, -alpha)
		if value > alpha && reduced > 0 {
			value = -s.negamax(depth, ply, -alpha-1, -alpha)
		}
		if value <= alpha || value >= beta {
			return value
		}
	}
	s.frames[ply].refuting = s.frames[ply].refuting && beta-alpha == 1
	return -s.negamax(depth, ply, -beta, -alpha)
}

// quiesce plays captures out, so that no position is judged in the middle of an exchange.
func (s *searcher) quiesce(key uint64, ply, alpha, beta int) int {
	if !s.visit() {
		return 0
	}
	f, known := &s.frames[ply], s.recall(key)
	if beta-alpha == 1 && known.settles(ply, alpha, beta) {
		return known.valueAt(ply)
	}
	p := &f.position
	stored, best := s.guess(ply, &known)
	switch {
	case ply == maxPly || !s.uses(quiescence):
		return f.guess
	case f.inCheck:
		best, f.moves = ply-mate, p.list(f.room[:0])
	case best >= beta:
		f.moves = nil
	default:
		f.moves = p.listLoud(f.room[:0])
	}
	var bestMove Move
	f.lead(known.best)
	for i := 0; i < len(f.moves) && best < beta; i++ {
		m, rank := s.next(p, ply, i)
		if rank <= rankKiller && best > -decided {
			break // only quiet moves and losing captures are left
		}
		if reach := f.guess + 12*worths[p.victim(m)] + 150; reach <= alpha && !f.inCheck && m.promotion() == nothing && s.uses(latePruning) {
			best = max(best, reach)
			continue
		}
		if value := -s.quiesce(s.play(p, m, ply).position.key(), ply+1, -beta, -max(alpha, best)); value > best {
			if best = value; value > alpha {
				bestMove = m
			}
		}
	}
	if !s.stopped {
		s.table.remember(key, entry{best: bestMove, value: int16(best), guess: stored, bound: boundOf(best, alpha, beta)}, ply)
	}
	return best
}
