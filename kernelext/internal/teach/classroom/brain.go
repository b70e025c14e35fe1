package classroom

import (
	"math"
	"sync"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/qlearn"
)

// rules is the game that the class's agents learn.
var rules = games.Usual()

// A brain is an agent's values and nothing else, in a tenth of the memory. It
// never changes. NaN is a move never tried, and the nil brain has tried none.
type brain []float64

// layout says where the values of each position start in every brain, and how many there are in all.
var layout = sync.OnceValues(func() (starts map[game.State]int, size int) {
	starts = map[game.State]int{}
	states, _ := game.Positions(rules, qlearn.MaxPositions) // tic-tac-toe is well within the limit
	for _, s := range states {
		starts[s], size = size, size+len(s.Moves())
	}
	return starts, size
})

func brainOf(a *qlearn.Agent) brain {
	starts, size := layout()
	b := make(brain, size)
	for s, start := range starts {
		for i, e := range a.Entries(s) {
			if b[start+i] = e.Value; e.Tries == 0 {
				b[start+i] = math.NaN()
			}
		}
	}
	return b
}

func (b brain) entries(s game.State) []qlearn.Entry {
	starts, _ := layout()
	var entries []qlearn.Entry
	for i, m := range s.Moves() {
		e := qlearn.Entry{Move: m}
		if b != nil && !math.IsNaN(b[starts[s]+i]) {
			e.Value, e.Tries = b[starts[s]+i], 1
		}
		entries = append(entries, e)
	}
	return entries
}

func (b brain) policy() game.Policy {
	return func(s game.State) []game.Move { return qlearn.Best(b.entries(s)) }
}
