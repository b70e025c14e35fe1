package ntuple

import (
	"slices"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/search"
)

// An exam is ExamGames against a search of ExamDepth. A random player would soon lose them all.
const (
	ExamGames = 100
	ExamDepth = 2
)

const (
	// Each game of an exam begins with so many random moves, or they would be all alike.
	examOpening = 2
	maxPoints   = 100
)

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
	// Every exam has the same dice, so the curve moves only when the network does.
	dice, halves := game.NewDice(0, 0), 0
	for i := range ExamGames {
		halves += 1 + n.examGame(game.Side(i%2), dice)
	}
	if len(n.curve) >= maxPoints {
		n.curve = everyOther(n.curve)
	}
	n.curve = append(n.curve, Point{n.games, float64(halves) / (2 * ExamGames)})
}

// examGame returns +1, 0 or -1.
func (n *Network) examGame(side game.Side, dice game.Dice) int {
	s := n.game.Start()
	for played := 0; !game.Over(s) && played < game.MoveLimit(n.game); played++ {
		var player game.Player = search.Player{Depth: ExamDepth}
		if played < examOpening {
			player = game.Random()
		} else if s.Turn() == side {
			player = n.Policy()
		}
		m, err := player.Move(s, dice)
		if err != nil {
			break // a game whose own rules fail is a draw
		}
		s, _ = game.Advance(s, m, dice)
	}
	return s.Outcome().For(side)
}

func everyOther(curve []Point) (kept []Point) {
	for i := 0; i < len(curve); i += 2 {
		kept = append(kept, curve[i])
	}
	return kept
}
