package chess

// kings counts my king's shelter, and my threats to the other.
func (j *judge) kings(me, foe *camp) weight {
	around, defended := foe.sees[king].flip(), foe.seen.flip()
	target, occupied, safe := foe.pieces[king].first()^56, me.all|foe.all.flip(), ^(me.all | defended | around)
	slanted, straight := bishopSees(target, occupied)&safe, rookSees(target, occupied)&safe
	sum, checks := j.placed[king][me.pieces[king].first()&63]+j.cover(me, foe), 0
	for i, from := range [...]set{sightFrom(target).knight & safe, slanted, straight, slanted | straight} {
		if k := knight + kind(i); from&me.sees[k] != 0 {
			sum += j.weights[safeCheck+term(k)]
			checks++
		}
	}
	if me.pieces[queen] == 0 {
		return sum
	}
	weak := (around & me.seen &^ defended).count()
	return sum + j.each(weakSquare, weak) + j.weights[siege+term(min(maxSiege, (me.pressure+2*weak+4*checks)/3))]
}

// cover counts the nearest pawn of each side on the three files before my king, while the other side has a queen or both rooks.
func (j *judge) cover(me, foe *camp) (sum weight) {
	if foe.pieces[queen] == 0 && foe.pieces[rook].count() < 2 {
		return 0
	}
	home := me.pieces[king].first()
	mine, theirs, centre := me.pieces[pawn]>>(home&56), foe.pieces[pawn].flip()>>(home&56), min(max(home&7, 1), 6)
	for file := centre - 1; file <= centre+1; file++ {
		own, other := max(1, (mine&fileOf(file)).first()>>3), max(1, (theirs&fileOf(file)).first()>>3)
		if own > 3 {
			own = 0
		}
		if other > 4 {
			other = 0
		}
		sum += j.weights[shelter+term(own)] + j.weights[storm+term(other)]
	}
	return sum
}
