package search_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/engine/search"
)

// A chart lists, for each place, its moves, and for each of those the ways in which it can turn out.
// Whoever is to move on a place with no moves has lost.
type chart [][][]own.Result

func drawChart(t *rapid.T, circles bool) chart {
	c := make(chart, 7)
	for at := range len(c) - 1 {
		lowest := at + 1
		if circles {
			lowest = 0
		}
		result := rapid.Custom(func(t *rapid.T) own.Result {
			to := rapid.IntRange(lowest, len(c)-1).Draw(t, "to")
			return own.Result{Position: []int{to}, Again: rapid.Bool().Draw(t, "again"), Weight: rapid.IntRange(1, 3).Draw(t, "weight")}
		})
		move := rapid.SliceOfNDistinct(result, 1, 3, func(r own.Result) int { return r.Position[0] })
		c[at] = rapid.SliceOfN(move, 1, 3).Draw(t, "moves")
	}
	return c
}

func (c chart) start() game.State {
	return own.New("chart", []int{0}, own.Form{Dice: true}, func(q own.Question) (own.Ruling, error) {
		r := own.Ruling{Next: c[q.Position[0]]}
		for i := range r.Next {
			r.Moves = append(r.Moves, game.Move(i+1))
		}
		if r.Moves == nil {
			r.Outcome = game.WinFor(q.Turn.Other())
		}
		return r, nil
	}, nil).Start()
}

// values are those of the first place's moves, from -1 to 1, if the game is a draw after so many moves
// and each move keeps only a share of what follows.
func (c chart) values(moves int, share float64) []float64 {
	var first []float64
	places := make([]float64, len(c))
	places[len(c)-1] = -1
	for range moves {
		later := slices.Clone(places)
		for at := len(c) - 2; at >= 0; at-- {
			first = first[:0]
			for _, move := range c[at] {
				sum, total := 0.0, 0.0
				for _, r := range move {
					value := later[r.Position[0]]
					if !r.Again {
						value = -value
					}
					sum, total = sum+float64(r.Weight)*value, total+float64(r.Weight)
				}
				first = append(first, share*sum/total)
			}
			places[at] = slices.Max(first)
		}
	}
	return first
}

// A game that may go on for ever is worth the limit of its discounted values.
func TestMinimaxWeighsDiceAndExtraTurnsEvenRoundCircles(t *testing.T) {
	charts, compared := rapid.Custom(func(t *rapid.T) chart { return drawChart(t, true) }), 0
	for seed := range 300 {
		c := charts.Example(seed)
		got, err := new(search.Minimax).Values(c.start())
		if err != nil {
			t.Fatalf("%v: %v", c, err)
		}
		near, far := c.values(10_000, 0.999), c.values(5000, 0.998)
		for i := range near {
			if math.Abs(near[i]-far[i]) > 0.02 {
				continue // its games are too long to tell the limit from these
			}
			if want := search.Win * (2*near[i] - far[i]); math.Abs(got[i]-want) > 0.05 {
				t.Errorf("%v: move %d is worth %v, want %v", c, i+1, got[i], want)
			}
			compared++
		}
	}
	if compared < 200 {
		t.Errorf("only %d moves were compared", compared)
	}
}

// In these a side can stall, so that the values of early sweeps go round a circle.
func TestMinimaxSettlesWhereASideCanStall(t *testing.T) {
	again := func(to, weight int) own.Result { return own.Result{Position: []int{to}, Again: true, Weight: weight} }
	over := func(to, weight int) own.Result { return own.Result{Position: []int{to}, Weight: weight} }
	for want, c := range map[float64]chart{
		5.0 / 21: {{{again(1, 1)}}, {{over(0, 3), over(3, 3), again(2, 1)}, {again(0, 1)}}, {{over(0, 1), again(3, 1)}}, nil},
		0.2415: {
			{{again(2, 3), over(4, 1)}, {again(3, 1)}}, {{again(0, 1)}}, {{again(3, 1)}},
			{{again(3, 3), again(5, 1)}, {over(6, 2), again(5, 3), over(0, 1)}, {again(1, 1)}},
			{{again(0, 2), again(5, 3)}}, {{again(4, 3), over(0, 3), again(5, 2)}}, nil,
		},
	} {
		if got, err := new(search.Minimax).Values(c.start()); err != nil || math.Abs(slices.Max(got)-search.Win*want) > 0.005 {
			t.Errorf("got %v, want %v (%v)", got, search.Win*want, err)
		}
	}
}

func TestEverySearchIsExpectimaxToItsDepth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, depth := drawChart(t, rapid.Bool().Draw(t, "circles")), rapid.IntRange(1, 4).Draw(t, "depth")
		values := c.values(depth, 1)
		want := search.WinWithDice * slices.Max(values)
		for _, prune := range []bool{false, true} {
			root, err := search.Explore(c.start(), search.Plan{Depth: depth, Prune: prune, Evaluate: search.Judge})
			if err != nil || math.Abs(root.Value-want) > 1e-9 {
				t.Fatalf("pruning %v: %v, want %v (%v)", prune, root.Value, want, err)
			}
		}
		thought, err := search.Player{Depth: depth}.Think(c.start())
		if err != nil || math.Abs(thought.Value-want) > 1e-9 {
			t.Fatalf("tuned: %v, want %v (%v)", thought.Value, want, err)
		}
		for _, m := range thought.Moves {
			if thought.Depth == depth && values[m-1] < slices.Max(values)-1e-9 {
				t.Fatalf("move %d is not among the best of %v", m, values)
			}
		}
	})
}

// The first fall of each move is the misleading one.
func TestMonteCarloTakesTheBetterGamble(t *testing.T) {
	gamble := func(firstWins bool, first, second int) []own.Result {
		return []own.Result{{Position: []int{1}, Again: !firstWins, Weight: first}, {Position: []int{1}, Again: firstWins, Weight: second}}
	}
	s := chart{{gamble(true, 2, 3), gamble(false, 1, 2)}, nil}.start()
	for seed := range uint64(20) {
		if m, err := (search.MonteCarlo{Playouts: 1000}).Move(s, game.NewDice(seed, 0)); m != 2 {
			t.Errorf("seed %d: move %d (%v)", seed, m, err)
		}
	}
}
