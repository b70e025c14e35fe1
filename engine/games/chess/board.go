package chess

import (
	"strings"

	"github.com/samuel/samuel/engine/game"
)

// A Board is a [Position] with as much of its past as the rule of repetition needs.
// Its moves are [Move] values, and its squares count from 1 at a8 to 64 at h1. It is
// [game.Moving], [game.Judged], [game.Counted], a [game.Notation] and a [game.MoveReader].
// The zero Board is not one: use [Game] or [NewBoard].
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

// ReadMove reads what [Position.ReadMove] does. It reads on after a draw, which other programs may not have claimed.
func (b Board) ReadMove(text string) (game.Move, bool) {
	m, err := b.position.ReadMove(text)
	return game.Move(m), err == nil
}
