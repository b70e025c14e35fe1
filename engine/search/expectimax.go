package search

import (
	"errors"
	"math"
	"slices"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/internal/odds"
)

// ErrUnsettled is returned for a game with dice that goes round in circles for too long to be solved.
var ErrUnsettled = errors.New("the game's chances do not settle")

// maxRolled is how many positions of a game with dice are solved. It is below
// [maxPositions] because each has many more that follow it, and is gone over many times.
const maxRolled = 150_000

// Values is [Minimax.Scores] unrounded. In a game with dice, a move's value is the average score that it leads to,
// so [Win] times the chance of winning less that of losing. It also fails with [ErrUnsettled].
func (mm *Minimax) Values(s game.State) ([]float64, error) {
	var values []float64
	if !game.HasDice(s) {
		scores, err := mm.Scores(s)
		for _, score := range scores {
			values = append(values, float64(score))
		}
		return values, err
	}
	if _, known := mm.expected[s]; !known {
		if s != mm.tooBig {
			mm.expected, mm.refusal = expect(s)
		}
		if mm.refusal != nil {
			mm.tooBig = s
			return nil, mm.refusal
		}
		mm.tooBig = nil
	}
	for _, m := range s.Moves() {
		value := Win * game.Average(game.Branches(s, m), func(next game.State) float64 { return mm.expected[next] })
		if s.Turn() == game.Second {
			value = 0 - value // never -0
		}
		values = append(values, value)
	}
	return values, nil
}

// expect solves every position that can follow s. The values, from -1 to 1, are for the first side.
func expect(s game.State) (map[game.State]float64, error) {
	graph, fits := odds.Map(s, game.State.Moves, maxRolled)
	if !fits {
		return nil, &game.SizeError{Game: s.Game().Name(), Limit: maxRolled}
	}
	for i := range graph {
		graph[i].Payoff = float64(graph[i].State.Outcome().For(game.First))
		graph[i].Lowest = graph[i].State.Turn() == game.Second
	}
	values, settled := graph.Solve()
	if !settled {
		return nil, ErrUnsettled
	}
	expected := make(map[game.State]float64, len(graph))
	for i, value := range values {
		expected[graph[i].State] = value
	}
	return expected, nil
}

// rounded is [Minimax.Scores] for a game with dice. Only what is certain rounds to a win or a loss.
func (mm *Minimax) rounded(s game.State) (scores []int, err error) {
	values, err := mm.Values(s)
	for _, value := range values {
		if math.Abs(value) < Win*(1-odds.Tie) {
			value = min(max(value, 1-Win), Win-1)
		}
		scores = append(scores, int(math.Round(value)))
	}
	return scores, err
}

// Best lists the moves whose [Minimax.Values] are highest, as nearly as those are known.
func Best(moves []game.Move, values []float64) (best []game.Move) {
	for i, value := range values {
		if value >= slices.Max(values)-Win*odds.Tie {
			best = append(best, moves[i])
		}
	}
	return best
}
