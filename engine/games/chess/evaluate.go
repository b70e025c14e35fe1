package chess

import (
	"math/bits"

	"github.com/samuel/samuel/engine/game"
)

// fullPhase is the phase while every piece is on the board. It falls to 0 as they go.
const fullPhase = 24

func (p *Position) phase() int {
	return min(fullPhase, (p.kinds[knight]|p.kinds[bishop]).count()+2*p.kinds[rook].count()+4*p.kinds[queen].count())
}

// A survey adds up the terms of one side at a time, always with that side playing up the board.
type survey struct {
	weights *weights
	sum     weight
	// counts, if not nil, also gets each term's count, which is what tuning needs.
	counts *[terms]int
}

func (s *survey) add(t term, n int) {
	if s.sum += s.weights[t] * weight(n); s.counts != nil {
		s.counts[t] += n
	}
}

// negate turns what has been added so far to the other side's view.
func (s *survey) negate() {
	if s.sum = -s.sum; s.counts != nil {
		for t := range s.counts {
			s.counts[t] = -s.counts[t]
		}
	}
}

// A camp is one side's pieces and what they attack.
type camp struct {
	all    set
	pieces [8]set
	// sees is by kind, and seen holds what all but the king see.
	sees [8]set
	seen set
}

func (s set) flip() set { return set(bits.ReverseBytes64(uint64(s))) }

// flip turns the camp to face the other way.
func (c *camp) flip() {
	c.all, c.seen = c.all.flip(), c.seen.flip()
	for k := pawn; k <= king; k++ {
		c.pieces[k], c.sees[k] = c.pieces[k].flip(), c.sees[k].flip()
	}
}

// evaluate guesses the worth of the position for the side to move, in hundredths of a pawn.
func (p *Position) evaluate(w *weights, counts *[terms]int) int {
	var white, black camp
	white.all, black.all = p.sides[game.First], p.sides[game.Second]
	for k := pawn; k <= king; k++ {
		white.pieces[k], black.pieces[k] = p.kinds[k]&white.all, p.kinds[k]&black.all
	}
	white.sees[pawn], black.sees[pawn] = pawnsSee(white.pieces[pawn], 8), pawnsSee(black.pieces[pawn], -8)
	white.sees[king], black.sees[king] = kingSees(white.pieces[king]), kingSees(black.pieces[king])
	s := survey{weights: w, counts: counts}
	s.pieces(&white, &black)
	s.negate()
	white.flip()
	black.flip()
	s.pieces(&black, &white)
	s.plans(&black, &white, p.turn == game.Second)
	s.negate()
	white.flip()
	black.flip()
	s.plans(&white, &black, p.turn == game.First)
	phase := p.phase()
	value := (s.sum.middle()*phase + s.sum.end()*(fullPhase-phase)) / fullPhase
	if value > 0 {
		value = convertible(value, &white, &black)
	} else {
		value = -convertible(-value, &black, &white)
	}
	if p.turn == game.Second {
		return -value
	}
	return value
}

func (s *survey) place(k kind, square int) {
	s.add(material+term(k), 1)
	s.add(onFile+term(4*int(k)+min(square&7, 7-square&7)), 1)
	s.add(onRank+term(8*int(k)+square>>3), 1)
}

// pieces counts what each of my pieces does on its own, and notes what it sees.
func (s *survey) pieces(me, foe *camp) {
	occupied, pawns := me.all|foe.all, me.pieces[pawn]
	safe, ring := ^(pawns | me.pieces[king] | foe.sees[pawn]), foe.sees[king]|foe.sees[king]>>8
	me.seen = me.sees[pawn]
	attackers := 0
	for k := knight; k <= queen; k++ {
		for left := me.pieces[k]; left != 0; left &= left - 1 {
			square := left.first()
			var sees set
			switch k {
			case knight:
				sees = sightFrom(square).knight
			case bishop:
				sees = bishopSees(square, occupied&^me.pieces[queen])
				s.add(badBishop, (pawns & colourOf(square)).count())
			case rook:
				sees = rookSees(square, occupied&^(me.pieces[queen]|me.pieces[rook]))
				if file := fileOf(square); file&(pawns|foe.pieces[pawn]) == 0 {
					s.add(openFile, 1)
				} else if file&pawns == 0 {
					s.add(halfOpenFile, 1)
				}
			default:
				sees = bishopSees(square, occupied) | rookSees(square, occupied)
			}
			s.place(k, square)
			reach := (sees & safe).count()
			s.add(mobility+term(k), reach)
			s.add(cramped+term(k), max(0, 4-reach))
			if sees&ring != 0 {
				attackers++
				s.add(nearKing+term(k), (sees & ring).count())
			}
			me.sees[k] |= sees
		}
		me.seen |= me.sees[k]
	}
	if me.pieces[queen] != 0 {
		s.add(besiegers+term(min(attackers, 5)), 1)
	}
	if b := me.pieces[bishop]; b&(b-1) != 0 {
		s.add(bishopPair, 1)
	}
}

// plans counts what depends on everything that both sides see.
func (s *survey) plans(me, foe *camp, toMove bool) {
	if toMove {
		s.add(tempo, 1)
	}
	s.pawns(me, foe, toMove)
	s.kings(me, foe)
	cheaper := me.sees[pawn]
	for k := knight; k <= queen; k++ {
		switch k {
		case rook:
			cheaper |= me.sees[knight] | me.sees[bishop]
		case queen:
			cheaper |= me.sees[rook]
		}
		if victims := foe.pieces[k] & cheaper; victims != 0 {
			s.add(threatened+term(k), victims.count())
		}
	}
	s.add(hanging, (foe.all & (me.seen | me.sees[king]) &^ (foe.seen | foe.sees[king])).count())
	s.add(outpost, (me.pieces[knight] & me.sees[pawn] &^ foe.sees[pawn].fillDown() >> 24).count())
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

// distance is in king's moves.
func distance(a, b int) int {
	files, ranks := a&7-b&7, a>>3-b>>3
	return max(files, -files, ranks, -ranks)
}

func (s *survey) pawns(me, foe *camp, toMove bool) {
	pawns, behind := me.pieces[pawn], me.pieces[pawn].fillDown()>>8
	files := pawns.fillDown() & rank1 * fileA
	s.add(guardedPawn, (pawns & me.sees[pawn]).count())
	s.add(doubledPawn, (pawns & behind).count())
	s.add(isolatedPawn, (pawns &^ (files.left() | files.right())).count())
	for left := pawns; left != 0; left &= left - 1 {
		s.place(pawn, left.first())
	}
	for left := pawns & pawns.left(); left != 0; left &= left - 1 {
		s.add(sideBySide+term(left.first()>>3), 1)
	}
	home, foeHome := me.pieces[king].first(), foe.pieces[king].first()
	for left := pawns &^ (behind | (foe.pieces[pawn] | foe.sees[pawn]).fillDown()); left != 0; left &= left - 1 {
		square := left.first()
		rank := term(square >> 3)
		s.add(passedPawn+rank, 1)
		s.add(passerEscort+rank, distance(home, square+8))
		s.add(passerChaser+rank, distance(foeHome, square+8))
		if only(square+8)&(me.all|foe.all|foe.seen|foe.sees[king]) == 0 {
			s.add(freePasser+rank, 1)
		}
		chase := distance(foeHome, square|56)
		if !toMove {
			chase--
		}
		if foe.all == foe.pieces[king]|foe.pieces[pawn] && chase > min(5, 7-int(rank)) {
			s.add(runaway, 1)
		}
	}
}

// kings counts my king's shelter, and my threats to the other.
func (s *survey) kings(me, foe *camp) {
	own, pawns := me.pieces[king], me.pieces[pawn]
	s.place(king, own.first())
	row := own | own.left() | own.right()
	s.add(shelter, (pawns & (row | row<<8)).count())
	s.add(farShelter, (pawns & (row << 16)).count())
	s.add(bareFile, (row &^ pawns.fillDown()).count())
	s.add(weakSquare, (foe.sees[king] & me.seen &^ foe.seen).count())

	target, occupied := foe.pieces[king].first(), me.all|foe.all
	safe := ^(me.all | foe.seen | foe.sees[king])
	slanted, straight := bishopSees(target, occupied), rookSees(target, occupied)
	for i, checks := range [...]set{sightFrom(target).knight, slanted, straight, slanted | straight} {
		if k := knight + kind(i); checks&safe&me.sees[k] != 0 {
			s.add(safeCheck+term(k), 1)
		}
	}
}
