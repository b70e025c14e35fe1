package solver

import "github.com/samuel/samuel/engine/games/connect4/internal/bitboard"

// search tells whether the score of p reaches target. If it does, the result is a
// lower bound that is at least target; if not, an upper bound below target. The
// side to move must be unable to win at once. Once s.err is set, results mean nothing.
func (s *Solver) search(p position, target int) int {
	if s.nodes >= s.nextCheck && s.mustStop() {
		return 0
	}
	s.nodes++
	played, moves := p.taken.Count(), p.safeMoves()
	lower, upper := -winNow(played+3), winNow(played+2)
	switch {
	case moves == 0:
		return -winNow(played + 1)
	case played >= size-2:
		return 0
	case lower >= target:
		return lower
	case upper < target:
		return upper
	case moves&(moves-1) == 0: // a forced move is not worth a place in the table
		return -s.search(p.play(moves), 1-target)
	}
	key := hash(p.mine, p.taken)
	known := s.table.bucket(key).find(key)
	if lower = max(lower, known.lower()); lower >= target {
		return lower
	}
	if upper = min(upper, known.upper()); upper < target {
		return upper
	}

	var open queue
	start, best := s.nodes, s.survey(p, moves, target, &open)
	if best >= target {
		return best
	}
	for _, c := range open.children[:open.count] {
		score := -s.search(position{p.theirs(), c.taken, c.dangers}, 1-target)
		if s.err != nil {
			return 0
		}
		if score >= target {
			s.table.store(key, s.nodes-start, score, upper)
			return score
		}
		best = max(best, score)
	}
	s.table.store(key, s.nodes-start, lower, best)
	return best
}

// survey looks at each move without searching it. If one is known to reach target,
// it returns that move's lower bound. Otherwise it queues the moves that are in
// doubt, and returns an upper bound on the rest.
func (s *Solver) survey(p position, moves squares, target int, open *queue) int {
	// Fetched in a loop that does nothing else, the buckets wait for memory all at once.
	var keys [bitboard.Columns]uint64
	var buckets [bitboard.Columns]bucket
	for i, rest := 0, moves; rest != 0; i, rest = i+1, rest&(rest-1) {
		keys[i] = hash(p.theirs(), p.taken|rest&-rest)
		buckets[i] = *s.table.bucket(keys[i])
	}
	// Following seldom proves more than a late win.
	const mostFromFollowing = 5
	best, shadow := -unknown, above(p.dangers)
	for i, rest := 0, moves; rest != 0; i, rest = i+1, rest&(rest-1) {
		known := buckets[i].find(keys[i])
		if floor := -known.upper(); floor >= target {
			return floor
		}
		if ceiling := -known.lower(); ceiling < target {
			best = max(best, ceiling)
			continue
		}
		next := p.play(rest & -rest)
		if next.safeMoves() == 0 {
			return winNow(p.taken.Count() + 2)
		}
		if target <= mostFromFollowing {
			if floor := -next.ceiling(); floor >= target {
				return floor
			}
		}
		// Threats come first, but not those above one of the opponent's. The middle breaks ties.
		column := columnOf(rest)
		open.add(child{next.taken, next.dangers, 8*(next.dangers&^shadow).Count() + min(column, 8-column)})
	}
	return best
}

// A child is the position after a move, and how promising the move looks.
type child struct {
	taken, dangers squares
	promise        int
}

// A queue holds children, the most promising first.
type queue struct {
	children [bitboard.Columns]child
	count    int
}

func (q *queue) add(c child) {
	at := q.count
	for ; at > 0 && q.children[at-1].promise < c.promise; at-- {
		q.children[at] = q.children[at-1]
	}
	q.children[at] = c
	q.count++
}
