package ntuple

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"

	"github.com/samuel/samuel/engine/game"
)

// A snapshot is a whole network. It has its own layout and patterns, so it does not depend on how they were found.
type snapshot struct {
	layout
	Patterns [][]int `json:"patterns"`
	Games    int     `json:"games"`
	Curve    []Point `json:"curve,omitempty"`
	// Weights has four signed varints for each weight that training has touched: how many
	// untouched ones come before it, and its value, drift and churn.
	Weights []byte `json:"weights"`
}

// ErrSnapshot reports a snapshot that is no network of the game.
var ErrSnapshot = errors.New("not a network of this game")

// Snapshot returns the network as compact JSON, from which its training can go on exactly.
func (n *Network) Snapshot() ([]byte, error) {
	s, skipped := snapshot{layout: n.layout, Patterns: n.patterns, Games: n.games, Curve: n.curve}, int64(0)
	for _, w := range n.weights {
		if w == (weight{}) {
			skipped++
			continue
		}
		for _, number := range [...]int64{skipped, int64(w.value), int64(w.drift), int64(w.churn)} {
			s.Weights = binary.AppendVarint(s.Weights, number)
		}
		skipped = 0
	}
	return json.Marshal(s)
}

// Restore returns the network of g in a snapshot, or [ErrSnapshot].
func Restore(g game.Game, data []byte) (*Network, error) {
	var s snapshot
	if json.Unmarshal(data, &s) != nil || !s.fits(g) {
		return nil, ErrSnapshot
	}
	n, err := build(g, s.layout, s.Patterns)
	if err != nil || !unpack(s.Weights, n.weights) {
		return nil, ErrSnapshot
	}
	n.games, n.curve = s.Games, s.Curve
	return n, nil
}

func (s *snapshot) fits(g game.Game) bool {
	grid, ok := g.Start().(game.Grid)
	if !ok || g.Players() != 2 {
		return false
	}
	columns, rows := grid.Size()
	return columns == s.Columns && rows == s.Rows && s.Games >= 0 && len(s.Patterns) > 0 &&
		len(s.Kinds) > 0 && len(s.Kinds) <= maxKinds &&
		!slices.ContainsFunc(s.Kinds, func(k Kind) bool { return k.Side != game.First && k.Side != game.Second }) &&
		len(s.Symmetries) > 0 && len(s.Symmetries) <= s.symmetries() &&
		!slices.ContainsFunc(s.Symmetries, func(symmetry int) bool { return symmetry < 0 || symmetry >= s.symmetries() }) &&
		!slices.ContainsFunc(s.Curve, func(p Point) bool { return p.Games < 0 || p.Games > s.Games || p.Share < 0 || p.Share > 1 })
}

// unpack reports false unless data holds weights that a training could have left.
func unpack(data []byte, weights []weight) bool {
	for len(data) > 0 {
		var numbers [4]int64
		for i := range numbers {
			size := 0
			if numbers[i], size = binary.Varint(data); size <= 0 {
				return false
			}
			data = data[size:]
		}
		skipped, value, drift, churn := numbers[0], numbers[1], numbers[2], numbers[3]
		if skipped < 0 || skipped >= int64(len(weights)) || value < -heaviest || value > heaviest ||
			churn < 0 || churn > maxChurn || drift < -churn || drift > churn {
			return false
		}
		weights[skipped], weights = weight{int32(value), int16(drift), int16(churn)}, weights[skipped+1:]
	}
	return true
}
