package matrix

import "slices"

// NewMix turns one weight for each of a player's moves into probabilities:
// 2, 1, 1 becomes 0.5, 0.25, 0.25. It fails with a [*MixLengthError] or [ErrWeights].
func NewMix(weights []float64, moves int) ([]float64, error) {
	if len(weights) != moves {
		return nil, &MixLengthError{Length: len(weights), Want: moves}
	}
	if moves == 0 || slices.ContainsFunc(weights, notFinite) || slices.Min(weights) < 0 || slices.Max(weights) == 0 {
		return nil, ErrWeights
	}
	mix, largest := make([]float64, moves), slices.Max(weights)
	for i, w := range weights {
		mix[i] = w / largest // so that the sum cannot overflow
	}
	normalise(mix)
	return mix, nil
}

func sum(weights []float64) (total float64) {
	for _, w := range weights {
		total += w
	}
	return total
}

// normalise scales weights to add up to 1. With no weight at all, every move gets the same.
func normalise(weights []float64) {
	total := sum(weights)
	for i := range weights {
		if total > 0 {
			weights[i] /= total
		} else {
			weights[i] = 1 / float64(len(weights))
		}
	}
}

// Sample turns luck, a random number in [0, 1), into a move drawn from a mix.
// It never gives a move of probability 0.
func Sample(mix []float64, luck float64) int {
	move := 0
	for i, p := range mix {
		if p > 0 {
			move = i
			if luck -= p; luck < 0 {
				break
			}
		}
	}
	return move
}

// RowPayoffs gives what each row earns on average against the column player's mix.
func (g Game) RowPayoffs(col []float64) []float64 {
	earned := make([]float64, g.rows)
	for r := range g.rows {
		for c := range g.cols {
			earned[r] += col[c] * g.At(r, c)
		}
	}
	return earned
}

// ColPayoffs gives what the row player's mix earns on average against each column.
func (g Game) ColPayoffs(row []float64) []float64 {
	earned := make([]float64, g.cols)
	for r := range g.rows {
		for c := range g.cols {
			earned[c] += row[r] * g.At(r, c)
		}
	}
	return earned
}

// Guarantee is what the row player's mix earns against an opponent who knows
// the mix, and reply is the column that this opponent picks.
func (g Game) Guarantee(row []float64) (earned float64, reply int) {
	against := g.ColPayoffs(row)
	earned = slices.Min(against)
	return earned, slices.Index(against, earned)
}

// Exploitability is how far the guarantee of the row player's mix falls short
// of the game's value. It is 0 for an equilibrium. For the column player's mix,
// ask the [Game.Swapped] game.
func (g Game) Exploitability(row []float64) float64 {
	earned, _ := g.Guarantee(row)
	return max(0, g.Solve().Value-earned)
}
