package checkers

import (
	"math"

	"github.com/samuel/samuel/engine/game"
)

// won is above any sum of weights. The plies left are added to it, so that sooner is better.
const won = 1e9

// A lookout is alpha-beta on bitboards, for one set of weights. It stops at its
// depth even in the middle of an exchange, exactly as the textbook search does.
type lookout struct{ weights *Vector }

// score returns the worth of b for the side to move. If that lies between alpha
// and beta, it is exact, and leaf is the board at the end of the best line.
func (l lookout) score(b *Board, depth int, alpha, beta float64) (score float64, leaf Board) {
	switch outcome := b.Outcome(); {
	case outcome != game.Ongoing:
		return float64(outcome.For(b.turn)) * (won + float64(depth)), *b
	case depth == 0:
		var v Vector
		b.measure(&v)
		return v.dot(l.weights), *b
	}
	var room [usualMoves]ply
	for _, p := range b.plies(room[:0]) {
		next := b.after(p)
		if reply, end := l.score(&next, depth-1, -beta, -alpha); -reply > alpha {
			if alpha, leaf = -reply, end; alpha >= beta {
				break
			}
		}
	}
	return alpha, leaf
}

// best lists the moves that share the highest score, and the board that each is expected to lead to.
func (l lookout) best(b Board, depth int) (plies []ply, leaves []Board) {
	top := math.Inf(-1)
	for _, p := range b.plies(make([]ply, 0, usualMoves)) {
		next := b.after(p)
		// The window opens just below the top, so that a tie is told from a worse move.
		reply, leaf := l.score(&next, depth-1, math.Inf(-1), -math.Nextafter(top, math.Inf(-1)))
		if -reply > top {
			top, plies, leaves = -reply, plies[:0], leaves[:0]
		}
		if -reply == top {
			plies, leaves = append(plies, p), append(leaves, leaf)
		}
	}
	return plies, leaves
}
