package search_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/engine/search"
)

// winsWithin is plain minimax, with no memory, for a token that the sides push along arrows. Whoever cannot move loses.
func winsWithin(arrows [][]int, at, plies int) int {
	best := -1
	for _, to := range arrows[at] {
		if plies == 0 {
			return 0
		}
		best = max(best, -winsWithin(arrows, to, plies-1))
	}
	return best
}

func TestMinimaxIsPerfectInAGameThatGoesRoundInCircles(t *testing.T) {
	const places = 5
	rapid.Check(t, func(t *rapid.T) {
		arrows := rapid.SliceOfN(rapid.SliceOfNDistinct(rapid.IntRange(0, places-1), 0, 3, rapid.ID), places, places).Draw(t, "arrows")
		g := own.New("arrows", []int{0}, own.Form{}, func(q own.Question) (r own.Ruling, _ error) {
			for _, to := range arrows[q.Position[0]] {
				r.Moves, r.Next = append(r.Moves, game.Move(to+1)), append(r.Next, []own.Result{{Position: []int{to}}})
			}
			if r.Moves == nil {
				r.Outcome = game.WinFor(q.Turn.Other())
			}
			return r, nil
		}, nil)
		perfect := search.Minimax{Fastest: rapid.Bool().Draw(t, "fastest")}
		for at := range places {
			scores, err := perfect.Scores(g.At([]int{at}, game.First))
			for i, to := range arrows[at] {
				want := -search.Win * winsWithin(arrows, to, places)
				for plies := 0; perfect.Fastest && want != 0 && winsWithin(arrows, to, plies) == 0; plies++ {
					want -= max(-1, min(1, want))
				}
				if err != nil || scores[i] != want {
					t.Fatalf("from %d to %d: got %v, %v; want %d", at, to, scores, err, want)
				}
			}
		}
	})
}
