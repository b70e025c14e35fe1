package chess

import "github.com/samuel/samuel/engine/game"

type kind uint8

const (
	nothing kind = iota
	pawn
	knight
	bishop
	rook
	queen
	king
)

// letters names the kinds, in their order.
const letters = " PNBRQK"

// A Position is all that a FEN says. The zero Position is not one: use [Start] or [ParseFEN].
type Position struct {
	placement
	// quiet counts the plies since the last capture or move of a pawn.
	quiet, number int32
}

// A placement is what must recur for a position to be repeated.
type placement struct {
	kinds [8]set // by kind, with room to spare so that an index needs no check
	sides [2]set
	// castling holds the rooks that may still castle.
	castling set
	// passed is the square for an en passant capture, and is empty unless one is legal.
	passed set
	turn   game.Side
}

// A Move is its first square, plus 64 times its last, plus 4096 times the kind
// that a pawn becomes. Castling is the king's move.
type Move uint16

func newMove(from, to int, promotion kind) Move { return Move(from | to<<6 | int(promotion)<<12) }

func (m Move) from() int       { return int(m & 63) }
func (m Move) to() int         { return int(m >> 6 & 63) }
func (m Move) promotion() kind { return kind(m >> 12) }

// Start returns the position in which a game begins.
func Start() Position {
	prepared.Do(prepare)
	p := Position{number: 1}
	p.sides = [2]set{rank1 | rank1<<8, rank8 | rank8>>8}
	p.kinds[pawn] = rank1<<8 | rank8>>8
	for file, k := range [...]kind{rook, knight, bishop, queen, king, bishop, knight, rook} {
		p.kinds[k] |= lastRanks & fileOf(file)
	}
	p.castling = p.kinds[rook]
	return p
}

// Turn is First for White and Second for Black.
func (p *Position) Turn() game.Side { return p.turn }

// Number is that of the move about to be played, which goes up after Black has moved.
func (p *Position) Number() int { return int(p.number) }

func (p *Position) mine() set     { return p.sides[p.turn&1] }
func (p *Position) theirs() set   { return p.sides[^p.turn&1] }
func (p *Position) occupied() set { return p.sides[0] | p.sides[1] }
func (p *Position) step() int     { return 8 - 16*int(p.turn) }

func (p *Position) kindAt(square set) kind {
	// Each line finds one bit of the kind's number, which spares a branch that cannot be foreseen.
	var k kind
	if (p.kinds[pawn]|p.kinds[bishop]|p.kinds[queen])&square != 0 {
		k = 1
	}
	if (p.kinds[knight]|p.kinds[bishop]|p.kinds[king])&square != 0 {
		k |= 2
	}
	if (p.kinds[rook]|p.kinds[queen]|p.kinds[king])&square != 0 {
		k |= 4
	}
	return k
}

// attackers returns the opponent's pieces that would see a square if just these squares were occupied.
func (p *Position) attackers(square int, occupied set) set {
	at, theirs := sightFrom(square), p.theirs()&occupied
	found := at.pawn[p.turn&1]&p.kinds[pawn] | at.knight&p.kinds[knight] | at.king&p.kinds[king]
	if slanted := theirs & p.slanted() & at.bishop; slanted != 0 {
		found |= bishopSees(square, occupied) & slanted
	}
	if straight := theirs & p.straight() & at.rook; straight != 0 {
		found |= rookSees(square, occupied) & straight
	}
	return found & theirs
}

// slanted holds the pieces that move along diagonals, and straight those that move along ranks and files.
func (p *Position) slanted() set  { return p.kinds[bishop] | p.kinds[queen] }
func (p *Position) straight() set { return p.kinds[rook] | p.kinds[queen] }

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool {
	return p.attackers((p.kinds[king]&p.mine()).first(), p.occupied()) != 0
}

// Play returns the position after the legal move m.
func (p *Position) Play(m Move) Position {
	next := *p
	next.apply(m)
	return next
}

func (p *Position) apply(m Move) {
	from, to := only(m.from()), only(m.to())
	moved, taken, me, step := p.kindAt(from), to, p.turn&1, p.step()
	p.quiet++
	if moved == pawn {
		if p.quiet = 0; to == p.passed {
			taken = to.turn(-step)
		}
	}
	if taken&p.theirs() != 0 {
		p.kinds[p.kindAt(taken)] ^= taken
		p.sides[me^1] ^= taken
		p.quiet = 0
	}
	p.sides[me] ^= from | to
	p.kinds[moved] ^= from
	p.kinds[max(moved, m.promotion())] |= to
	p.castling &^= from | to
	if moved == king {
		p.castling &^= p.sides[me]
		var rookMove set
		switch m.to() - m.from() {
		case 2:
			rookMove = to<<1 | to>>1
		case -2:
			rookMove = to<<1 | to>>2
		}
		p.kinds[rook] ^= rookMove
		p.sides[me] ^= rookMove
	}
	p.number += int32(me)
	p.turn, p.passed = me^1, 0
	if moved == pawn && m.to()-m.from() == 2*step {
		p.offerEnPassant(from.turn(step))
	}
}

// retract takes back a move that took nothing, and changed neither the pawns nor the rights to castle.
func (p *Position) retract(m Move) {
	both := only(m.from()) | only(m.to())
	p.turn = p.turn.Other()
	p.kinds[p.kindAt(only(m.to()))] ^= both
	p.sides[p.turn] ^= both
	p.quiet--
	p.number -= int32(p.turn)
}

func (p *Position) offerEnPassant(passed set) {
	if p.passed = passed; p.enPassantTakers() == 0 {
		p.passed = 0
	}
}

// enPassantTakers tries each capture out, since it takes two pawns off one rank and may uncover the king.
func (p *Position) enPassantTakers() (takers set) {
	for s := pawnsSee(p.passed, -p.step()) & p.kinds[pawn] & p.mine(); s != 0; s &= s - 1 {
		occupied := p.occupied()&^(s&-s|p.passed.turn(-p.step())) | p.passed
		if p.attackers((p.kinds[king]&p.mine()).first(), occupied) == 0 {
			takers |= s & -s
		}
	}
	return takers
}
