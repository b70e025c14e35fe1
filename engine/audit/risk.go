package audit

import (
	"slices"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/internal/odds"
)

// A Risk is the chance that a player loses a game with dice, against the opponent that makes it greatest.
type Risk struct {
	// Low and High are the same, unless it could not be told how likely each of the player's choices is.
	Low, High float64
}

// review goes over a seat that was searched to the end. Where positions come round again,
// [auditor.explore] may have missed the shortest loss; where there are dice, the risk is still to be worked out.
func (a *auditor) review(start game.State, f *Finding) {
	graph, _ := odds.Map(start, func(s game.State) []game.Move { return a.seen[s].followed }, len(a.seen))
	for i := range graph {
		if graph[i].State.Outcome().For(a.seat) < 0 {
			graph[i].Payoff = 1
		}
	}
	f.ShortestLoss = shortest(graph)
	if game.HasDice(start) {
		f.Risk = a.risk(graph)
	}
}

// shortest returns the way to the first loss in a graph, which lists the nearest positions first.
func shortest(graph odds.Graph) game.Record {
	type step struct {
		from int
		move game.Move
	}
	first := map[int]step{}
	for i, n := range slices.Backward(graph) {
		for j, option := range slices.Backward(n.Options) {
			for _, e := range option {
				first[e.To] = step{i, n.Moves[j]}
			}
		}
	}
	at := slices.IndexFunc(graph, func(n odds.Node) bool { return n.Payoff > 0 })
	r := game.NewRecord(graph[at].State)
	for ; at > 0; at = first[at].from {
		r.Add(first[at].move, graph[first[at].from].State)
	}
	slices.Reverse(r.States)
	slices.Reverse(r.Moves)
	return r
}

// risk returns nil if it cannot be worked out in time.
func (a *auditor) risk(graph odds.Graph) *Risk {
	var open []int // where the player's chances are not known
	for i, n := range graph {
		if a.ctx.Err() != nil {
			return nil
		}
		if n.State.Turn() != a.seat || len(n.Moves) < 2 {
			continue
		}
		if chances := chancesOf(a.player, n.State, n.Moves); chances != nil {
			graph[i].Options = [][]odds.Edge{blend(n.Options, chances)}
		} else {
			open = append(open, i)
		}
	}
	high, settled := graph.Solve()
	low := high
	if settled && open != nil {
		for _, i := range open {
			graph[i].Lowest = true
		}
		low, settled = graph.Solve()
	}
	if !settled {
		return nil
	}
	return &Risk{low[0], high[0]}
}

// blend makes one option of several, each taken with a given chance.
func blend(options [][]odds.Edge, chances []float64) (edges []odds.Edge) {
	for i, option := range options {
		for _, e := range option {
			edges = append(edges, odds.Edge{To: e.To, Chance: e.Chance * chances[i]})
		}
	}
	return edges
}

// chancesOf returns how likely p is to play each of its choices, or nil if that is not known.
func chancesOf(p game.Player, s game.State, choices []game.Move) []float64 {
	chances := make([]float64, len(choices))
	var dice loadedDice
	for range maxReplays {
		dice.used = 0
		m, err := p.Move(s, &dice)
		i := slices.Index(choices, m)
		if err != nil || i < 0 || dice.fair != nil || dice.erratic {
			return nil
		}
		if chances[i] += dice.chance(); !dice.rolls.Advance() {
			return chances
		}
	}
	return nil
}
