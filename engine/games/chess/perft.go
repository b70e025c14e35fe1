package chess

// Perft counts the ways to play so many plies. Like the published counts, it plays on through draws.
func (b Board) Perft(depth int) uint64 {
	switch {
	case depth < 1:
		return 1
	case depth == 1:
		return uint64(b.position.count())
	}
	return b.position.perft(depth, make([]Move, 0, len(moveRoom{})*depth))
}

func (p *Position) perft(depth int, room []Move) (ways uint64) {
	moves := p.list(room)
	var next Position // inside the loop, it would go to the heap
	for _, m := range moves {
		next = *p
		if next.apply(m); depth == 2 {
			ways += uint64(next.count())
		} else {
			ways += next.perft(depth-1, moves[len(moves):])
		}
	}
	return ways
}

// count is [Position.generate] tuned for when only the number of moves matters.
func (p *Position) count() int {
	mine, occupied := p.mine(), p.occupied()
	home := (p.kinds[king] & mine).first()
	g := p.guard(home, occupied)
	one, two, right, left := p.pawnTargets(g, occupied)
	n := (one | two | right).count() + left.count()
	if (one|right|left)&lastRanks != 0 {
		n += 3 * (((one | right) & lastRanks).count() + (left & lastRanks).count())
	}
	if p.passed != 0 {
		n += p.enPassantTakers().count()
	}
	for s := mine & p.kinds[knight] &^ g.pinned; s != 0; s &= s - 1 {
		n += (sightFrom(s.first()).knight & g.allowed).count()
	}
	for s := mine & p.slanted(); s != 0; s &= s - 1 {
		n += (bishopSees(s.first(), occupied) & g.within(s.first())).count()
	}
	for s := mine & p.straight(); s != 0; s &= s - 1 {
		n += (rookSees(s.first(), occupied) & g.within(s.first())).count()
	}
	return n + p.kingTargets(home, 0).count()
}
