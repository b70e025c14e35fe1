package chess

import (
	"slices"
	"strings"

	"github.com/samuel/samuel/engine/game"
)

// WrongTrail is the flaw of a board's text whose moves cannot have led to its position.
const WrongTrail game.Flaw = "chess-trail"

// Game is chess as a [game.Game]. White is First.
type Game struct{}

// Name returns "chess".
func (Game) Name() string { return "chess" }

// Players returns 2.
func (Game) Players() int { return 2 }

// Start returns the usual [Board].
func (Game) Start() game.State { return NewBoard(Start()) }

// trailWord parts a FEN from the moves that led to it.
const trailWord = " after "

// Parse reads a FEN, with or without the moves that [Board.String] adds.
func (Game) Parse(text string) (game.State, error) {
	fen, moves, _ := strings.Cut(text, trailWord)
	last, err := ParseFEN(fen)
	if err != nil {
		return nil, err
	}
	b, ok := retrace(last, strings.Fields(moves))
	if !ok {
		return nil, &game.PositionError{Text: text, Flaw: WrongTrail}
	}
	return b, nil
}

// retrace takes the named moves back, and then plays them again to prove them legal.
func retrace(last Position, names []string) (Board, bool) {
	first, moves := last, make([]Move, len(names))
	for i, name := range slices.Backward(names) {
		if len(name) != 4 {
			return Board{}, false
		}
		moves[i] = newMove(squareNamed(name[:2]), squareNamed(name[2:]), nothing)
		if moves[i].UCI() != name || first.theirs()&only(moves[i].to()) == 0 || first.occupied()&only(moves[i].from()) != 0 {
			return Board{}, false
		}
		if first.retract(moves[i]); first.quiet < 0 || first.flaw() != "" {
			return Board{}, false
		}
	}
	b := NewBoard(first)
	for _, m := range moves {
		if !slices.Contains(b.position.Moves(), m) {
			return Board{}, false
		}
		b = b.play(m)
	}
	return b, b.position == last
}

// A Board is a [Position] with as much of its past as the rule of repetition needs.
// Its moves are [Move] values, and its squares count from 1 at a8 to 64 at h1.
type Board struct {
	position Position
	// trail holds the moves, two bytes each, since the last that cannot be taken back.
	trail  string
	ending Ending
}

// NewBoard returns the board of a game that begins in p.
func NewBoard(p Position) Board { return Board{position: p, ending: p.ending(1)} }

// Position returns the board without its past.
func (b Board) Position() Position { return b.position }

// Ending says why the game is over, if it is.
func (b Board) Ending() Ending { return b.ending }

// Game returns chess.
func (Board) Game() game.Game { return Game{} }

// Turn is First for White.
func (b Board) Turn() game.Side { return b.position.turn }

// Moves lists the legal moves.
func (b Board) Moves() []game.Move {
	if b.ending != Unfinished {
		return nil
	}
	legal := b.position.Moves()
	moves := make([]game.Move, len(legal))
	for i, m := range legal {
		moves[i] = game.Move(m)
	}
	return moves
}

// Play returns the board after the legal move m.
func (b Board) Play(m game.Move) game.State { return b.play(Move(m)) }

func (b Board) play(m Move) Board {
	next := Board{position: b.position.Play(m)}
	if next.position.quiet > 0 && next.position.castling == b.position.castling && b.position.passed == 0 {
		next.trail = b.trail + string([]byte{byte(m), byte(m >> 8)})
	}
	times := 1
	const shortestThreefold = 8
	if next.trailLength() >= shortestThreefold {
		for earlier := range next.past {
			if earlier.placement == next.position.placement {
				times++
			}
		}
	}
	next.ending = next.position.ending(times)
	return next
}

func (b Board) trailLength() int     { return len(b.trail) / 2 }
func (b Board) trailMove(i int) Move { return Move(b.trail[2*i]) | Move(b.trail[2*i+1])<<8 }

// past yields the positions that may still recur, the latest first.
func (b Board) past(yield func(*Position) bool) {
	p := b.position
	for i := b.trailLength() - 1; i >= 0; i-- {
		if p.retract(b.trailMove(i)); !yield(&p) {
			return
		}
	}
}

// Outcome says who has won, if anybody.
func (b Board) Outcome() game.Outcome {
	switch b.ending {
	case Unfinished:
		return game.Ongoing
	case Checkmate:
		return game.WinFor(b.Turn().Other())
	}
	return game.Drawn
}

// String writes the FEN, and then the latest moves if their positions could recur, as in "… after g1f3 g8f6".
func (b Board) String() string {
	if b.trail == "" {
		return b.position.FEN()
	}
	names := make([]string, b.trailLength())
	for i := range names {
		names[i] = b.trailMove(i).UCI()
	}
	return b.position.FEN() + trailWord + strings.Join(names, " ")
}

// Size is 8 by 8.
func (Board) Size() (columns, rows int) { return 8, 8 }

// At returns the piece on a square, with its letter in a FEN: a capital for White.
func (b Board) At(square int) game.Piece {
	at := only((square - 1) ^ 56)
	switch k := b.position.kindAt(at); {
	case k == nothing:
		return game.Piece{}
	case b.position.sides[game.First]&at != 0:
		return game.Piece{Side: game.First, Symbol: rune(letters[k])}
	default:
		return game.Piece{Side: game.Second, Symbol: rune(letters[k] - 'A' + 'a')}
	}
}

// Path lists the square that m starts from and the one that it ends on.
func (Board) Path(m game.Move) []int { return []int{Move(m).from() ^ 56 + 1, Move(m).to() ^ 56 + 1} }

// MoveName names the legal move m in SAN.
func (b Board) MoveName(m game.Move) string { return b.position.SAN(Move(m)) }

// ReadMove reads what [Position.ReadMove] does.
func (b Board) ReadMove(text string) (game.Move, bool) {
	m, err := b.position.ReadMove(text)
	return game.Move(m), err == nil
}

// Perft counts as [Position.Perft] does. Like the published counts, it plays on through draws.
func (b Board) Perft(depth int) uint64 { return b.position.Perft(depth) }

// worths are the beginner's values of the kinds.
var worths = [...]int{pawn: 10, knight: 30, bishop: 30, rook: 50, queen: 90, king: 900}

// Material adds up a side's pieces: king 900, queen 90, rook 50, bishop and knight 30, pawn 10.
func (b Board) Material(side game.Side) (sum int) {
	for k, worth := range worths {
		sum += worth * (b.position.kinds[k] & b.position.sides[side]).count()
	}
	return sum
}

// Mobility counts the moves that a side would have if it were its turn. Taking the king is not one.
func (b Board) Mobility(side game.Side) int {
	p := b.position
	if side == p.turn {
		return p.count()
	}
	p.turn, p.passed = side, 0
	return len(slices.DeleteFunc(p.Moves(), func(m Move) bool { return only(m.to())&p.kinds[king] != 0 }))
}

// Judge is the material of the side to move, less the opponent's.
func (b Board) Judge() float64 { return float64(b.Material(b.Turn()) - b.Material(b.Turn().Other())) }
