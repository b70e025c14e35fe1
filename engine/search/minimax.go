// Package search chooses moves by looking ahead, in any game for two.
//
// [Minimax] sees every game to its end. [Explore] is the textbook search, with or
// without alpha-beta, and keeps its tree. [Player] is that search tuned, for games
// that are too big, and [MonteCarlo] needs no evaluation at all.
//
// Where a move is up to the dice, each of them weighs all that may follow by its
// chance, which is expectimax. None is ever shown how the game's own dice will fall.
package search

import (
	"slices"

	"github.com/samuel/samuel/engine/game"
)

// Win is the score of a won game. A draw is 0 and a loss is -Win.
const Win = 10

// maxPositions is how many positions a [Minimax] scores before it finds a game too big.
const maxPositions = 300_000

// Minimax is the perfect player: it looks at every game to its end. It remembers
// the positions that it has scored, so it serves one goroutine. The zero value is ready to play.
type Minimax struct {
	// Fastest takes a point off a win, or a loss, for each move that it lies ahead.
	// It must not change once a position has been scored. It has no effect in a game with dice.
	Fastest bool

	scores map[game.State]int
	tooBig game.State
	// expected takes the place of scores in a game with dice, and refusal is why tooBig could not be solved there.
	expected map[game.State]float64
	refusal  error
}

// score says how a position ends for the side to move if both play perfectly:
// +10 for a win, 0 for a draw, -10 for a loss.
func (mm *Minimax) score(s game.State) int {
	if game.Over(s) {
		return Win * s.Outcome().For(s.Turn())
	}
	if known, ok := mm.scores[s]; ok || mm.full() {
		return known
	}
	mm.scores[s] = 0 // coming back to a position is a draw
	best := -Win
	for _, m := range s.Moves() {
		best = max(best, mm.scoreMove(s, m))
	}
	mm.scores[s] = mm.later(best)
	return mm.scores[s]
}

// scoreMove scores m for the side that plays it: the opponent's gain is that side's loss.
func (mm *Minimax) scoreMove(s game.State, m game.Move) int {
	next := s.Play(m)
	if next.Turn() == s.Turn() {
		return mm.score(next)
	}
	return -mm.score(next)
}

// later is what a score is worth one move earlier. A win never fades into a draw.
func (mm *Minimax) later(score int) int {
	switch {
	case mm.Fastest && score > 1:
		return score - 1
	case mm.Fastest && score < -1:
		return score + 1
	}
	return score
}

func (mm *Minimax) full() bool { return len(mm.scores) >= maxPositions }

// Scores scores each of s.Moves(). It returns a [*game.SizeError] if too much can follow s,
// and a [*game.VastError] in a game where that is always so.
func (mm *Minimax) Scores(s game.State) ([]int, error) {
	if _, vast := s.Game().(game.Vast); vast {
		return nil, &game.VastError{Game: s.Game().Name()}
	}
	if game.HasDice(s) {
		return mm.rounded(s)
	}
	if s != mm.tooBig {
		fresh := mm.scores == nil
		scores, fits := mm.scoreAll(s)
		if !fits && !fresh { // earlier positions may have been what filled the memory
			scores, fits = mm.scoreAll(s)
		}
		if fits {
			return scores, nil
		}
	}
	mm.tooBig = s
	return nil, &game.SizeError{Game: s.Game().Name(), Limit: maxPositions}
}

// scoreAll scores each move of s, or else forgets everything and reports that it does not fit.
func (mm *Minimax) scoreAll(s game.State) (scores []int, fits bool) {
	if mm.scores == nil {
		mm.scores = map[game.State]int{}
	}
	moves, known := s.Moves(), len(mm.scores)
	for _, m := range moves {
		mm.scoreMove(s, m)
	}
	if mm.full() {
		mm.scores = nil
		return nil, false
	}
	if _, circles := s.Game().(game.Limited); circles && len(mm.scores) > known {
		mm.settle()
	}
	for _, m := range moves {
		scores = append(scores, mm.scoreMove(s, m))
	}
	return scores, true
}

// settle is for a game that can go round in circles. There score takes the way back to a
// position for a draw, although that position may yet turn out to be won. A win or a loss
// that it has found is real, so scoring everything again until nothing changes gives the truth.
func (mm *Minimax) settle() {
	for changed := true; changed; {
		changed = false
		for s, old := range mm.scores {
			best := -Win
			for _, m := range s.Moves() {
				best = max(best, mm.scoreMove(s, m))
			}
			mm.scores[s] = mm.later(best)
			changed = changed || mm.scores[s] != old
		}
	}
}

// Scores is [Minimax.Scores] for one position.
func Scores(s game.State, fastest bool) ([]int, error) { return (&Minimax{Fastest: fastest}).Scores(s) }

// Choices lists the moves with the best score.
func (mm *Minimax) Choices(s game.State) ([]game.Move, error) {
	if game.HasDice(s) {
		values, err := mm.Values(s)
		return Best(s.Moves(), values), err
	}
	scores, err := mm.Scores(s)
	var moves []game.Move
	for i, m := range s.Moves()[:len(scores)] {
		if scores[i] == slices.Max(scores) {
			moves = append(moves, m)
		}
	}
	return moves, err
}

// Move picks one of the best moves at random.
func (mm *Minimax) Move(s game.State, dice game.Dice) (game.Move, error) {
	return pick(mm.Choices, s, dice)
}

// pick rolls for one of the moves that a search finds equally good.
func pick(choices func(game.State) ([]game.Move, error), s game.State, dice game.Dice) (game.Move, error) {
	if game.Over(s) {
		return 0, &game.MoveError{State: s}
	}
	moves, err := choices(s)
	if err != nil {
		return 0, err
	}
	return game.Pick(moves, dice), nil
}
