package chess

import (
	"slices"

	"github.com/samuel/samuel/engine/game"
)

// WrongTrail is the flaw of a board's text whose moves cannot have led to its position.
const WrongTrail game.Flaw = "chess-trail"

// trailWord parts a FEN from the moves that led to it.
const trailWord = " after "

func (b Board) trailLength() int { return len(b.trail) / 2 }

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
