package ntuple

import (
	"cmp"
	"slices"

	"github.com/samuel/samuel/engine/game"
)

// A Filling is one way to fill a pattern, with what the network has learned of it.
type Filling struct {
	// Holds has what stands on each of the pattern's squares, in their order.
	Holds []Kind
	// Turn is the side to move.
	Turn game.Side
	// Weight is above 0 if the filling is good for the first side.
	Weight float64
}

// Size returns the size of the board.
func (n *Network) Size() (columns, rows int) { return n.Columns, n.Rows }

// Weights counts the weights that training has touched, and all that there are.
func (n *Network) Weights() (met, all int) {
	for _, w := range n.weights {
		if w != (weight{}) {
			met++
		}
	}
	return met, len(n.weights)
}

// table returns the weights of a pattern, counted from 1, for a side to move.
func (n *Network) table(pattern int, turn game.Side) []weight {
	return n.half(turn)[n.sights[(pattern-1)*len(n.Symmetries)].table:][:n.fillings(len(n.patterns[pattern-1]))]
}

// Extremes returns up to so many fillings of a pattern, counted from 1, that are best for the first side,
// and as many that are worst. Each list has its heaviest first. It fails with a [*game.RangeError].
func (n *Network) Extremes(pattern, count int) (best, worst []Filling, _ error) {
	if err := game.CheckRange("pattern", pattern, 1, len(n.patterns)); err != nil {
		return nil, nil, err
	}
	for _, turn := range []game.Side{game.First, game.Second} {
		for place, w := range n.table(pattern, turn) {
			if w.value == 0 {
				continue
			}
			f := Filling{make([]Kind, len(n.patterns[pattern-1])), turn, float64(w.value) / one}
			for i := len(f.Holds) - 1; i >= 0; i, place = i-1, place/len(n.Kinds) {
				f.Holds[i] = n.Kinds[place%len(n.Kinds)]
			}
			if w.value > 0 {
				best = append(best, f)
			} else {
				worst = append(worst, f)
			}
		}
	}
	slices.SortStableFunc(best, func(a, b Filling) int { return cmp.Compare(b.Weight, a.Weight) })
	slices.SortStableFunc(worst, func(a, b Filling) int { return cmp.Compare(a.Weight, b.Weight) })
	return best[:min(count, len(best))], worst[:min(count, len(worst))], nil
}

// Weightiest returns the pattern, counted from 1, that has the heaviest weight.
func (n *Network) Weightiest() int {
	found, top := 1, int32(0)
	for pattern := 1; pattern <= len(n.patterns); pattern++ {
		for _, w := range slices.Concat(n.table(pattern, game.First), n.table(pattern, game.Second)) {
			if size := max(w.value, -w.value); size > top {
				found, top = pattern, size
			}
		}
	}
	return found
}
