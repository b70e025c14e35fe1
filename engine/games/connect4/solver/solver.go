// Package solver finds the exact value of a Connect Four position, with no opening book.
//
// A score is 0 for a draw. Otherwise it is 22 less the winner's discs at the end,
// positive if the side to move wins: the winner hurries, and the loser holds out.
//
// The search follows Pascal Pons's tutorial, "Solving Connect 4": bitboards,
// null windows, no move that loses at once, threats first, and a table of bounds.
// To that it adds mirror symmetry, a look at the children's entries before any is
// searched, and bounds from Victor Allis's claim-even rule.
package solver

import (
	"context"
	"errors"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/connect4"
)

// ErrBudget reports that a [Solver] has visited all the nodes that it may.
var ErrBudget = errors.New("the solver has used up its budget of nodes")

// A Solver solves positions, one at a time, and remembers what it learns until
// [Solver.Reset]. It grows to 64 MB on hard ones. The zero Solver is ready to use.
type Solver struct {
	// Budget, unless it is 0, is the most nodes that it may visit between resets.
	Budget int

	table            table
	nodes, nextCheck int
	// interrupted is the Err method of the running call's context.
	interrupted func() error
	err         error
}

// Nodes counts the positions searched since the last reset, each as often as it was entered.
func (s *Solver) Nodes() int { return s.nodes }

// Reset empties the table and restarts the count of nodes.
func (s *Solver) Reset() {
	s.table.empty()
	s.nodes = 0
}

// Columns returns the score, for the side to move, of each move of b that it can
// solve. The columns take turns, so that a hard one does not use up the budget of
// the easy ones. The error is that of [Solver.Solve], and comes with what was found.
func (s *Solver) Columns(ctx context.Context, b connect4.Board) (map[game.Move]int, error) {
	budget, scores := s.Budget, map[game.Move]int{}
	defer func() { s.Budget = budget }()
	for turn := 1 << 16; len(scores) < len(b.Moves()); turn += turn / 2 {
		for _, m := range b.Moves() {
			if _, done := scores[m]; done {
				continue
			}
			if s.Budget = s.nodes + turn; budget > 0 {
				s.Budget = min(s.Budget, budget)
			}
			score, err := s.Solve(ctx, b.Play(m).(connect4.Board))
			if err == nil {
				scores[m] = -score
			} else if !errors.Is(err, ErrBudget) || s.Budget == budget {
				return scores, err
			}
		}
	}
	return scores, nil
}

// Solve returns the score of b. It fails only with [ErrBudget] or the context's
// error, and what the solver has learned until then stays true.
func (s *Solver) Solve(ctx context.Context, b connect4.Board) (int, error) {
	p := positionOf(b)
	played := p.taken.Count()
	switch {
	case game.Over(b):
		return b.Outcome().For(b.Turn()) * winNow(played-1), nil
	case p.mine.Threats()&p.taken.Landings() != 0:
		return winNow(played), nil
	case s.table.buckets == nil:
		s.table.empty()
	}
	s.interrupted, s.nextCheck, s.err = ctx.Err, s.nodes, nil
	lower, upper := -winNow(played+1), winNow(played+2)
	for lower < upper {
		target := nextTarget(lower, upper)
		switch bound := s.search(p, target); {
		case s.err != nil:
			return 0, s.err
		case bound >= target:
			lower = bound
		default:
			upper = bound
		}
	}
	return lower, nil
}

// nextTarget picks the next question about a score known to lie between two bounds.
// It closes in from the outside, a third at a time: a question about a quick win
// needs only a shallow search, and the deep ones may never have to be asked.
func nextTarget(lower, upper int) int {
	if upper >= -lower {
		return max(lower+1, upper-upper/3)
	}
	return min(upper, lower+1-lower/3)
}

// mustStop looks at the budget and the context, and says when to look again.
func (s *Solver) mustStop() bool {
	const checkEvery = 1 << 14
	s.nextCheck = s.nodes + checkEvery
	if s.Budget > 0 {
		s.nextCheck = min(s.nextCheck, s.Budget)
	}
	if s.err = s.interrupted(); s.err == nil && s.nodes >= s.nextCheck {
		s.err = ErrBudget
	}
	return s.err != nil
}
