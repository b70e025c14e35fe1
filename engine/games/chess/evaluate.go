package chess

import "github.com/samuel/samuel/engine/game"

// fullPhase is the phase while every piece is on the board. It falls to 0 as they go, and below middlegame it is an ending.
const fullPhase, middlegame = 24, 12

func (p *Position) phase() int {
	return min(fullPhase, (p.kinds[knight]|p.kinds[bishop]).count()+2*p.kinds[rook].count()+4*p.kinds[queen].count())
}

// A judge evaluates positions by a set of weights. It takes one side at a time, always with that side playing up the board.
type judge struct {
	weights
	// placed sums the terms that depend only on a piece's kind and square, and reaching those for how many squares it reaches.
	placed   [8][64]weight
	reaching [8][32]weight
	// net may be nil. Its glances are by side, and by whether that side's view is mirrored.
	net     *net
	glances [2][2]glance
}

func newJudge(w *weights, n *net) *judge {
	j := &judge{weights: *w, net: n}
	for k := term(pawn); k <= term(king); k++ {
		for square := range term(64) {
			j.placed[k][square] = w[material+k] + w[onFile+4*k+min(square&7, 7-square&7)] + w[onRank+8*k+square>>3] + w[onSquare+32*k+square>>3*4+min(square&7, 7-square&7)]
		}
		for reach := range 32 {
			j.reaching[k][reach] = j.each(mobility+k, reach) + j.each(cramped+k, max(0, 3-reach)) + j.each(roomy+k, max(0, reach-6))
		}
	}
	return j
}

func (j *judge) each(t term, n int) weight { return j.weights[t] * weight(n) }

// A camp is one side's pieces and what they attack.
type camp struct {
	all    set
	pieces [8]set
	// sees is by kind, and seen holds what all but the king see.
	sees [8]set
	seen set
	// pressure is how hard the pieces bear on the other king.
	pressure int
}

// camps returns the two sides, each as it sees the board from its own end.
func (p *Position) camps(white, black *camp) {
	white.all, black.all = p.sides[game.First], p.sides[game.Second].flip()
	for k := pawn; k <= king; k++ {
		white.pieces[k], black.pieces[k] = p.kinds[k]&white.all, p.kinds[k].flip()&black.all
	}
	white.sees[pawn], black.sees[pawn] = pawnsSee(white.pieces[pawn], 8), pawnsSee(black.pieces[pawn], 8)
	white.sees[king], black.sees[king] = sightFrom(white.pieces[king].first()).king, sightFrom(black.pieces[king].first()).king
}

// sum adds up every term, for White and against Black. Whatever a side reads of the other's camp, it flips.
func (j *judge) sum(white, black *camp, turn game.Side) weight {
	sum := j.pieces(white, black) - j.pieces(black, white)
	return sum + j.threats(white, black) - j.threats(black, white) + j.kings(white, black) - j.kings(black, white) +
		j.pawns(white, black, turn == game.First) - j.pawns(black, white, turn == game.Second) + j.each(tempo, 1-2*int(turn))
}

// evaluate guesses the worth of the position for the side to move, in hundredths of a pawn.
func (j *judge) evaluate(p *Position) int {
	var white, black camp
	p.camps(&white, &black)
	sum, phase := j.sum(&white, &black, p.turn), p.phase()
	value := (sum.middle()*phase + sum.end()*(fullPhase-phase)) / fullPhase
	if j.net != nil {
		value += j.hunch(p, phase) * (1 - 2*int(p.turn))
	}
	if phase < middlegame && value > 0 {
		value = convertible(value, &white, &black)
	} else if phase < middlegame && value < 0 {
		value = -convertible(-value, &black, &white)
	}
	return value * (1 - 2*int(p.turn))
}

// pieces counts what each of my pieces does on its own, and notes what it sees.
func (j *judge) pieces(me, foe *camp) (sum weight) {
	occupied, pawns, ring := me.all|foe.all.flip(), me.pieces[pawn], foe.sees[king].flip()
	safe := ^(pawns | me.pieces[king] | foe.sees[pawn].flip())
	fromHome, fromKing := &distances[me.pieces[king].first()&63], &distances[foe.pieces[king].flip().first()&63]
	ring |= ring >> 8
	me.seen = me.sees[pawn]
	note := func(k kind, square int, sees set) {
		sum += j.placed[k][square&63] + j.reaching[k][(sees&safe).count()&31] +
			j.each(farFromKing+term(k), int(fromKing[square&63])-4) + j.each(farFromHome+term(k), int(fromHome[square&63])-3)
		if sees&ring != 0 {
			me.pressure += 2 + (sees & ring).count()
			sum += j.each(nearKing+term(k), (sees & ring).count())
		}
		me.sees[k] |= sees
	}
	for left := me.pieces[knight]; left != 0; left &= left - 1 {
		note(knight, left.first(), sightFrom(left.first()).knight)
	}
	for left := me.pieces[bishop]; left != 0; left &= left - 1 {
		note(bishop, left.first(), bishopSees(left.first(), occupied&^me.pieces[queen]))
		sum += j.each(badBishop, (pawns & colourOf(left.first())).count())
	}
	for left := me.pieces[rook]; left != 0; left &= left - 1 {
		note(rook, left.first(), rookSees(left.first(), occupied&^(me.pieces[queen]|me.pieces[rook])))
		if file := fileOf(left.first()); file&(pawns|foe.pieces[pawn]) == 0 {
			sum += j.weights[openFile]
		} else if file&pawns == 0 {
			sum += j.weights[halfOpenFile]
		}
	}
	for left := me.pieces[queen]; left != 0; left &= left - 1 {
		note(queen, left.first(), bishopSees(left.first(), occupied)|rookSees(left.first(), occupied))
	}
	me.seen |= me.sees[knight] | me.sees[bishop] | me.sees[rook] | me.sees[queen]
	if b := me.pieces[bishop]; b&(b-1) != 0 {
		sum += j.weights[bishopPair]
	}
	sum += j.each(behindPawn, ((me.pieces[knight] | me.pieces[bishop]) << 8 & (pawns | foe.pieces[pawn].flip())).count())
	return sum + j.each(outpost, (me.pieces[knight]&me.sees[pawn]&^foe.sees[pawn].flip().fillDown()>>24).count())
}

// threats counts the other side's pieces that are attacked by something cheaper, or soon could be, or are not defended.
func (j *judge) threats(me, foe *camp) weight {
	byPawn := me.sees[pawn].flip()
	byMinor := byPawn | (me.sees[knight] | me.sees[bishop]).flip()
	defended := foe.seen | foe.sees[king]
	pushed := me.pieces[pawn] << 8 &^ (me.all | (foe.all | foe.sees[pawn]).flip()) & (me.seen | ^defended.flip())
	return j.each(threatenedMinor, (byPawn&(foe.pieces[knight]|foe.pieces[bishop])).count()) +
		j.each(threatenedRook, (byMinor&foe.pieces[rook]).count()) +
		j.each(threatenedQueen, ((byMinor|me.sees[rook].flip())&foe.pieces[queen]).count()) +
		j.each(pushThreat, (pawnsSee(pushed, 8).flip()&foe.all&^foe.pieces[pawn]).count()) +
		j.each(pressed, (foe.all&^foe.sees[pawn]&(me.sees[knight]|me.sees[bishop]|me.sees[rook]).flip()).count()) +
		j.each(contested, (me.seen.flip()&foe.seen&^foe.sees[pawn]).count()) +
		j.each(hanging, (foe.all&(me.seen|me.sees[king]).flip()&^defended).count())
}

func (s set) fillDown() set {
	s |= s >> 8
	s |= s >> 16
	return s | s>>32
}

func colourOf(square int) set {
	if only(square)&darkSquares != 0 {
		return darkSquares
	}
	return ^darkSquares
}
