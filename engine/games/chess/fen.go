package chess

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/game"
)

// The flaws of a FEN that cannot be read.
const (
	WrongFields   game.Flaw = "chess-fields"   // there are not four to six fields
	WrongRanks    game.Flaw = "chess-ranks"    // the board is not eight ranks of eight squares
	WrongTurn     game.Flaw = "chess-turn"     // the side to move is neither w nor b
	WrongRights   game.Flaw = "chess-rights"   // the rights to castle are not of KQkq, as in Chess960
	WrongCounters game.Flaw = "chess-counters" // a counter is not a whole number
)

// The flaws of a FEN that can be read but cannot arise.
const (
	WrongKings    game.Flaw = "chess-kings"      // a side has no king, or several
	WrongPawns    game.Flaw = "chess-pawns"      // a pawn is on the first or the last rank
	TooManyPieces game.Flaw = "chess-pieces"     // a side has more than promotion could give it
	WrongCheck    game.Flaw = "chess-check"      // the side that has just moved is in check
	WrongCheckers game.Flaw = "chess-checkers"   // no single move could have given all these checks
	WrongCastling game.Flaw = "chess-castling"   // a right to castle lacks its king or rook at home
	WrongPassant  game.Flaw = "chess-en-passant" // no pawn has just passed the en passant square
)

// rights names the rooks that may castle, whose squares are in corners.
const rights = "KQkq"

var corners = [...]int{7, 0, 63, 56}

// ParseFEN reads a position, whose two counters may be left out. Its error is a [*game.PositionError].
func ParseFEN(text string) (Position, error) {
	prepared.Do(prepare)
	p := Position{number: 1}
	if flaw := p.read(strings.Fields(text)); flaw != "" {
		return Position{}, &game.PositionError{Text: text, Flaw: flaw}
	}
	return p, nil
}

func (p *Position) read(fields []string) game.Flaw {
	switch {
	case len(fields) < 4 || len(fields) > 6:
		return WrongFields
	case !p.readPieces(fields[0]):
		return WrongRanks
	case !p.readTurn(fields[1]):
		return WrongTurn
	case !p.readRights(fields[2]):
		return WrongRights
	case !p.readCounters(fields[4:]):
		return WrongCounters
	}
	flaw := p.flaw()
	if flaw == "" && !p.readPassed(fields[3]) {
		return WrongPassant
	}
	return flaw
}

func (p *Position) readPieces(text string) bool {
	ranks := strings.Split(text, "/")
	for i, rank := range ranks {
		file := 0
		for _, c := range rank {
			if c >= '1' && c <= '8' {
				file += int(c - '0')
				continue
			}
			n := strings.IndexRune("PNBRQKpnbrqk", c)
			if n < 0 {
				return false
			}
			p.kinds[1+n%6] |= only(56 - 8*i + file)
			p.sides[n/6] |= only(56 - 8*i + file)
			file++
		}
		if file != 8 {
			return false
		}
	}
	return len(ranks) == 8
}

func (p *Position) readTurn(side string) bool {
	if side == "b" {
		p.turn = game.Second
	}
	return side == "w" || side == "b"
}

func (p *Position) readRights(castling string) bool {
	for _, c := range castling {
		if i := strings.IndexRune(rights, c); i >= 0 {
			p.castling |= only(corners[i])
		} else if castling != "-" {
			return false
		}
	}
	return true
}

func (p *Position) readCounters(fields []string) bool {
	for i, field := range fields {
		n, err := strconv.ParseUint(field, 10, 16)
		if err != nil {
			return false
		} else if i == 0 {
			p.quiet = int32(n)
		} else {
			p.number = max(int32(n), 1)
		}
	}
	return true
}

func (p *Position) readPassed(name string) bool {
	for file := range 8 {
		if square := 40 - 24*int(p.turn) + file; name == squareName(square) {
			at := only(square)
			p.offerEnPassant(at)
			return at.turn(-p.step())&p.kinds[pawn]&p.theirs() != 0 && (at|at.turn(p.step()))&p.occupied() == 0
		}
	}
	return name == "-"
}

func (p *Position) flaw() game.Flaw {
	for side, own := range p.sides {
		beyond := func(k kind, usual int) int { return max((own&p.kinds[k]).count()-usual, 0) }
		castling := p.castling & rankOf(56*side)
		switch {
		case (own & p.kinds[king]).count() != 1:
			return WrongKings
		case own&p.kinds[pawn]&lastRanks != 0:
			return WrongPawns
		case beyond(pawn, 0)+beyond(knight, 2)+beyond(bishop, 2)+beyond(rook, 2)+beyond(queen, 1) > 8:
			return TooManyPieces
		case castling != 0 && (castling&^(own&p.kinds[rook]) != 0 || own&p.kinds[king] != only(56*side+4)):
			return WrongCastling
		}
	}
	waiting := *p
	if waiting.turn = p.turn.Other(); waiting.InCheck() {
		return WrongCheck
	}
	// A move checks with the piece that moved and with one that it uncovers, which is never a pawn or a knight.
	checkers := p.attackers((p.kinds[king] & p.mine()).first(), p.occupied())
	if checkers.count() > 2 || (checkers&(p.kinds[pawn]|p.kinds[knight])).count() > 1 {
		return WrongCheckers
	}
	return ""
}

// FEN writes the position. It names an en passant square only if the capture is legal.
func (p *Position) FEN() string {
	var ranks []string
	for first := 56; first >= 0; first -= 8 {
		var rank []byte
		for square := first; square < first+8; square++ {
			at, last := only(square), len(rank)-1
			switch k := p.kindAt(at); {
			case p.sides[game.First]&at != 0:
				rank = append(rank, letters[k])
			case k != nothing:
				rank = append(rank, letters[k]-'A'+'a')
			case last >= 0 && rank[last] < '8':
				rank[last]++
			default:
				rank = append(rank, '1')
			}
		}
		ranks = append(ranks, string(rank))
	}
	castling, passed := "", "-"
	for i, corner := range corners {
		if p.castling&only(corner) != 0 {
			castling += rights[i : i+1]
		}
	}
	if castling == "" {
		castling = "-"
	}
	if p.passed != 0 {
		passed = squareName(p.passed.first())
	}
	return fmt.Sprintf("%s %c %s %s %d %d", strings.Join(ranks, "/"), "wb"[p.turn], castling, passed, p.quiet, p.number)
}
