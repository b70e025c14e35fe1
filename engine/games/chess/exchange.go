package chess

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
