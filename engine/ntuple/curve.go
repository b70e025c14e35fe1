package ntuple

import (
	"context"
	"slices"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/search"
)

// An exam is ExamGames against a search of ExamDepth. A random player would soon lose them all.
const (
	ExamGames = 100
	ExamDepth = 2
)

const maxPoints = 100

// A Point of the learning curve is an exam, from which the network learns nothing.
type Point struct {
	Games int `json:"games"`
	// Share is the fraction of the points that it won.
	Share float64 `json:"share"`
}

// Curve returns the exams that [Network.Examine] has set, oldest first.
func (n *Network) Curve() []Point { return slices.Clone(n.curve) }

// Examine adds the network as it is now to its curve, unless it is there already.
func (n *Network) Examine() {
	if last := len(n.curve) - 1; last >= 0 && n.curve[last].Games == n.games {
		return
	}
	// Every exam has the same openings and dice, so the curve moves only when the network does.
	var score arena.Score
	players := [2]game.Player{n.Policy(), search.Player{Depth: ExamDepth}}
	_ = arena.Series{Game: n.game, Games: ExamGames}.Play(context.Background(), [][2]game.Player{players}, func(_ int, r arena.Result) error {
		score.Add(r)
		return nil // and so Play cannot fail
	})
	if len(n.curve) >= maxPoints {
		n.curve = everyOther(n.curve)
	}
	n.curve = append(n.curve, Point{n.games, score.Share()})
}

func everyOther(curve []Point) (kept []Point) {
	for i := 0; i < len(curve); i += 2 {
		kept = append(kept, curve[i])
	}
	return kept
}
