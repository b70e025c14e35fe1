package matrix

import (
	"slices"

	"github.com/samuel/samuel/engine/game"
)

// Detective is the [Player] that learns its opponent's habits, and plays the
// best reply to them. It rolls dice only between equally good moves, so it has
// habits of its own.
func Detective(r Round, dice game.Dice) (int, error) {
	earned := r.Game.RowPayoffs(r.forecast())
	low, high := r.Game.Range()
	enough := slices.Max(earned) - 1e-9*(high-low)
	var best []int
	for move, x := range earned {
		if x >= enough {
			best = append(best, move)
		}
	}
	return best[dice.IntN(len(best))], nil
}

// A theory says that the opponent's move depends on one clue from the round before.
type theory struct {
	clue func(mine, theirs int) int
	// seen counts the moves that followed each clue.
	seen map[int][]float64
}

// counts start at a half, so that no move is ever thought impossible.
func (t theory) counts(r Round, round int) []float64 {
	clue := -1
	if round > 0 {
		clue = t.clue(r.Mine[round-1], r.Theirs[round-1])
	}
	if t.seen[clue] == nil {
		t.seen[clue] = slices.Repeat([]float64{0.5}, r.Game.cols)
	}
	return t.seen[clue]
}

// forecast gives the odds of the opponent's next move. By Bayes' rule, each
// theory is trusted in proportion to how well it foresaw the moves so far.
func (r Round) forecast() []float64 {
	theories := []theory{
		{func(_, _ int) int { return -1 }, map[int][]float64{}},
		{func(_, theirs int) int { return theirs }, map[int][]float64{}},
		{func(mine, _ int) int { return mine }, map[int][]float64{}},
		{func(mine, theirs int) int { return mine*r.Game.cols + theirs }, map[int][]float64{}},
	}
	trust := slices.Repeat([]float64{1}, len(theories))
	for round, move := range r.Theirs {
		for i, t := range theories {
			counts := t.counts(r, round)
			trust[i] *= counts[move] / sum(counts)
			counts[move]++
		}
		normalise(trust)
	}
	odds := make([]float64, r.Game.cols)
	for i, t := range theories {
		counts := t.counts(r, len(r.Theirs))
		for move, n := range counts {
			odds[move] += trust[i] * n / sum(counts)
		}
	}
	return odds
}
