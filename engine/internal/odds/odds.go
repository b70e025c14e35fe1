// Package odds solves games with dice, whose positions may come round again, by value
// iteration. Perfect play and the audit's chances both rest on it.
package odds

import (
	"math"
	"slices"

	"github.com/samuel/samuel/engine/game"
)

// A Graph is the positions that can follow its first one, nearest first.
type Graph []Node

// A Node is a position. Whoever moves there takes the option with the highest value, or with Lowest the lowest.
type Node struct {
	State game.State
	// Options[i] are the ways in which Moves[i] can turn out.
	Moves   []game.Move
	Options [][]Edge
	Lowest  bool
	// Payoff is the value of a node that has no options.
	Payoff float64
}

// An Edge leads to the node with index To.
type Edge struct {
	To     int
	Chance float64
}

// Map follows the given moves from start. It does not fit if that leads to more than limit positions.
func Map(start game.State, moves game.Policy, limit int) (g Graph, fits bool) {
	g, index := Graph{{State: start}}, map[game.State]int{start: 0}
	for i := 0; i < len(g); i++ {
		g[i].Moves = moves(g[i].State)
		for _, m := range g[i].Moves {
			branches := game.Branches(g[i].State, m)
			edges, total := make([]Edge, len(branches)), float64(game.TotalWeight(branches))
			for j, b := range branches {
				if _, seen := index[b.To]; !seen {
					index[b.To], g = len(g), append(g, Node{State: b.To})
				}
				edges[j] = Edge{index[b.To], float64(b.Weight) / total}
			}
			g[i].Options = append(g[i].Options, edges)
		}
		if len(g) > limit {
			return nil, false
		}
	}
	return g, true
}

const (
	// Tie is the difference below which two values count as equal.
	Tie = 1e-9
	// still is the change below which values have stopped moving.
	still = 1e-14
	// maxWork bounds the edges that one solution looks at, and maxSweeps how often it goes over the graph.
	maxWork, maxSweeps = 1_000_000_000, 200_000
)

// Solve returns the value of each node if both sides choose perfectly, a game that
// never ends being worth 0. They are not settled if that would take too long.
func (g Graph) Solve() (values []float64, settled bool) {
	values = make([]float64, len(g))
	edges := 1
	for _, n := range g {
		for _, option := range n.Options {
			edges += len(option)
		}
	}
	s := solver{g, values, min(maxWork/edges, maxSweeps)}
	for s.settle(nil, 0) {
		if !s.deflate(1) && !s.deflate(-1) {
			return values, true
		}
	}
	return values, false
}

type solver struct {
	graph  Graph
	values []float64
	sweeps int // that are left
}

// settle works values out again from those that follow them, until they stop moving, and reports whether they did.
// With within, only those nodes change, and none goes past 0 from the side of sign.
func (s *solver) settle(within []bool, sign float64) bool {
	for ; s.sweeps > 0; s.sweeps-- {
		change := 0.0
		for i := range slices.Backward(s.graph) {
			if within != nil && !within[i] {
				continue
			}
			best := s.graph[i].best(s.values)
			if sign*best < 0 {
				best = 0
			}
			if change = max(change, math.Abs(best-s.values[i])); s.sweeps%8 == 1 {
				best = (best + s.values[i]) / 2 // or two values could chase each other round a circle for ever
			}
			s.values[i] = best
		}
		if change < still {
			s.sweeps--
			return true
		}
	}
	return false
}

func (n *Node) best(values []float64) float64 {
	best := n.Payoff
	for j, option := range n.Options {
		if value := mean(option, values); j == 0 || value < best == n.Lowest {
			best = value
		}
	}
	return best
}

func mean(option []Edge, values []float64) (sum float64) {
	for _, e := range option {
		sum += float64(e.Chance * values[e.To]) // not fused, so that every processor agrees
	}
	return sum
}

// deflate finds hopes that only hold each other up. Round a circle, a value that an early sweep
// overrated is handed on for ever. The sign of that is a set of nodes, all of them good for one side,
// which that side's best options never leave and the other's need not. Their values are built up again
// from 0 while the rest stand still, or else the other side's would overshoot in turn. deflate reports
// whether there were any. sign is 1 for the side that takes the highest.
func (s *solver) deflate(sign float64) (found bool) {
	g, values := s.graph, s.values
	trapped := make([]bool, len(g))
	for i, n := range g {
		trapped[i] = len(n.Options) > 0 && sign*values[i] > Tie
	}
	for freed := true; freed; {
		freed = false
		for i := range slices.Backward(g) {
			if trapped[i] && g[i].escapes(values[i], values, trapped, g[i].Lowest == (sign < 0)) {
				trapped[i], freed = false, true
			}
		}
	}
	for i := range g {
		if trapped[i] {
			values[i], found = 0, true
		}
	}
	if found {
		s.settle(trapped, sign)
	}
	return found
}

// escapes reports whether play may leave the trapped nodes from n: by any best option if the mover wants to, and else by all.
func (n *Node) escapes(value float64, values []float64, trapped []bool, wants bool) bool {
	for _, option := range n.Options {
		best := math.Abs(mean(option, values)-value) <= Tie
		if best && slices.ContainsFunc(option, func(e Edge) bool { return !trapped[e.To] }) == wants {
			return wants
		}
	}
	return !wants
}
