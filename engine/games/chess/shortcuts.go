package chess

import "math"

// improving is 1 if the side to move at ply stands better than it did a move ago, and 0 otherwise.
func (s *searcher) improving(ply int) int {
	if ply < 2 || s.frames[ply-2].inCheck || s.frames[ply].guess > s.frames[ply-2].guess {
		return 1
	}
	return 0
}

// afterPassing is the null move: what the position at ply is still worth if its side does
// nothing. Near the leaves a wide enough margin over beta is taken as the answer, unsearched.
func (s *searcher) afterPassing(depth, ply, guess, beta int) int {
	f, next := &s.frames[ply], &s.frames[ply+1]
	if depth <= 6 && guess-80*depth+50*s.improving(ply) >= beta {
		return guess
	}
	// With only pawns left, or those and one knight or bishop, passing may well be the best move there is.
	if p := &f.position; depth < 3 || f.arrived == 0 || p.mine()&p.straight() == 0 && (p.mine()&(p.kinds[knight]|p.kinds[bishop])).count() < 2 {
		return -mate
	}
	next.position, next.arrived, next.inCheck, next.refuting = f.position, 0, false, !f.refuting
	next.position.turn, next.position.passed, next.position.quiet = f.position.turn.Other(), 0, 0
	return min(-s.negamax(depth-3-depth/3-min((guess-beta)/200, 2), ply+1, -beta, 1-beta), decided)
}

// futile is more than a quiet move can be expected to gain in a search of some depth.
// The later the move, the more it would be reduced.
func futile(depth, tried int) int {
	return 70 + 80*max(1, depth-int(logs[depth&255]*logs[tried&255]/2500))
}

// tooLate reports whether enough quiet moves have been tried near the leaves, or the rest have done too badly of late.
func tooLate(depth, tried int, history int32, improving int) bool {
	return tried >= (3+depth*depth)*(1+improving)/2 || int(history) < -5000*depth
}

// keepChecks drops the moves from the first-th on, but for those whose own piece gives check.
func (q *queue) keepChecks(p *Position, first int) {
	target := (p.kinds[king] & p.theirs()).first()
	at, slanted, straight := sightFrom(target), bishopSees(target, p.occupied()), rookSees(target, p.occupied())
	checks, kept := [8]set{pawn: at.pawn[^p.turn&1], knight: at.knight, bishop: slanted, rook: straight, queen: slanted | straight}, first
	for i := first; i < len(q.moves); i++ {
		if m := q.moves[i]; only(m.to())&(at.knight|slanted|straight) != 0 && only(m.to())&checks[p.kindAt(only(m.from()))] != 0 {
			q.moves[kept], q.ranks[kept] = m, q.ranks[i]
			kept++
		}
	}
	q.moves = q.moves[:kept]
}

// wasteful reports whether a move near the leaves gives away more than so shallow a search could win back.
func wasteful(p *Position, m Move, quiet bool, depth int) bool {
	if quiet {
		return p.loses(m, 5*depth)
	}
	return p.loses(m, 12*depth)
}

// logs holds 32 times the logarithm of each number. prepare fills it.
var logs [256]int32

func prepareLogs() {
	for n := 1; n < len(logs); n++ {
		logs[n] = int32(math.Round(32 * math.Log(float64(n))))
	}
}

// reduction is how many plies less a quiet move gets: more the later it comes and the worse it has done.
func reduction(depth, tried int, history int32, scouting bool, improving int, refuting bool) int {
	// In 1,024ths of a ply.
	size := 1100 + logs[depth&255]*logs[(tried+1)&255]*2/5 - history/12 - 600*int32(improving)
	if !scouting {
		size -= 1024
	} else if refuting {
		size += 800
	}
	return max(0, int(size>>10))
}
