// Package search chooses moves by looking ahead, in any game for two without chance.
package search

import "github.com/samuel/samuel/engine/game"

// Win is the score of a won game. A draw is 0 and a loss is -Win.
const Win = 10

// MaxPositions is how many positions a [Minimax] scores before it finds a game too big.
const MaxPositions = 1_000_000

// Minimax is the perfect player: it looks at every game to its end. It remembers
// the positions that it has scored, so it serves one goroutine. The zero value is ready to play.
type Minimax struct{ scores map[game.State]int }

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
	mm.scores[s] = best
	return best
}

// scoreMove scores m for the side that plays it: the opponent's gain is that side's loss.
func (mm *Minimax) scoreMove(s game.State, m game.Move) int {
	next := s.Play(m)
	if next.Turn() == s.Turn() {
		return mm.score(next)
	}
	return -mm.score(next)
}

func (mm *Minimax) full() bool { return len(mm.scores) >= MaxPositions }

// Choices lists the moves with the best score. It returns a [*game.SizeError] in a game too big to search.
func (mm *Minimax) Choices(s game.State) ([]game.Move, error) {
	if mm.scores == nil {
		mm.scores = map[game.State]int{}
	}
	var moves []game.Move
	best := mm.score(s)
	for _, m := range s.Moves() {
		if mm.scoreMove(s, m) == best {
			moves = append(moves, m)
		}
	}
	if mm.full() {
		return nil, &game.SizeError{Game: s.Game().Name(), Limit: MaxPositions}
	}
	return moves, nil
}

// Move picks one of the best moves at random.
func (mm *Minimax) Move(s game.State, dice game.Dice) (game.Move, error) {
	moves, err := mm.Choices(s)
	if err != nil {
		return 0, err
	}
	return game.Pick(moves, dice), nil
}
