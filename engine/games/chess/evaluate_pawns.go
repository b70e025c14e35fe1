package chess

// pawns counts the shape of my pawns.
func (j *judge) pawns(me, foe *camp, toMove bool) weight {
	pawns, filled := me.pieces[pawn], me.pieces[pawn].fillDown()
	files := filled & rank1 * fileA
	coverable := me.sees[pawn].flip().fillDown().flip()
	sum := j.each(backwardPawn, (pawns<<8&foe.sees[pawn].flip()&^coverable).count()) +
		j.each(exposedPawn, (pawns&^(me.sees[pawn]|foe.pieces[pawn].flip().fillDown())).count()) + j.each(doubledPawn, (pawns&(filled>>8)).count()) +
		j.each(isolatedPawn, (pawns&^(files.left()|files.right())).count())
	for left := pawns; left != 0; left &= left - 1 {
		sum += j.placed[pawn][left.first()&63]
	}
	for left := pawns & me.sees[pawn]; left != 0; left &= left - 1 {
		sum += j.weights[guardedPawn+term(left.first()>>3&7)]
	}
	for left := pawns & pawns.left(); left != 0; left &= left - 1 {
		sum += j.weights[sideBySide+term(left.first()>>3&7)]
	}
	for left := pawns &^ (filled>>8 | (foe.pieces[pawn] | foe.sees[pawn]).flip().fillDown()); left != 0; left &= left - 1 {
		sum += j.passer(me, foe, left.first(), toMove)
	}
	return sum
}

func (j *judge) passer(me, foe *camp, square int, toMove bool) weight {
	rank, home, foeHome := term(square>>3&7), me.pieces[king].first(), foe.pieces[king].first()^56
	sum := j.weights[passedPawn+rank] + j.each(passerEscort+rank, distance(home, square+8)) + j.each(passerChaser+rank, distance(foeHome, square+8))
	if only(square+8)&(me.all|(foe.all|foe.seen|foe.sees[king]).flip()) == 0 {
		sum += j.weights[freePasser+rank]
	}
	if foe.all == foe.pieces[king]|foe.pieces[pawn] {
		chase := distance(foeHome, square|56)
		if !toMove {
			chase--
		}
		if chase > min(5, 7-int(rank)) {
			sum += j.weights[runaway]
		}
	}
	return sum
}
