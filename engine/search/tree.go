package search

import (
	"math"
	"time"

	"github.com/samuel/samuel/engine/game"
)

// A Plan says how [Explore] searches.
type Plan struct {
	// Depth is how many moves ahead to look, or 0 for all.
	Depth int
	// Prune switches alpha-beta on.
	Prune bool
	// Evaluate judges the positions at Depth, and makes a win worth [Sure] or [WinWithDice]. Without it they count as 0, and a win as [Win].
	Evaluate Evaluation
	// Keep is how many levels of the tree to return.
	Keep int
	// Nodes and Time limit the search. [DefaultNodes] says what 0 means.
	Nodes int
	Time  time.Duration
}

// A Node is a position in a search's tree. Its Value is for the side to move at the root.
type Node struct {
	State game.State
	// Move is the one that led here.
	Move  game.Move
	Value float64
	// Bound is 0 if Value is exact, +1 if the truth is at least that, and -1 if it is at most that.
	Bound int
	// Size counts the nodes that were visited from here down, this one included.
	Size     int
	Children []Node
	// Best is the index of the child that gave the value, and Pruned are the moves that were never tried.
	Best   int
	Pruned []game.Move
	// Cuts counts the moves that were pruned from here down.
	Cuts int
	// Rolled marks a move that is up to the dice. State is then the position before it, the
	// children are its [game.Branches] in order, Value is their average, and Size leaves this node out.
	Rolled bool
}

type explorer struct {
	Plan
	meter
	root game.Side
}

// Explore searches in the order of Moves. It returns a [*game.SizeError] if the tree outgrows the plan's limits.
func Explore(s game.State, p Plan) (Node, error) {
	e := explorer{p, newMeter(p.Nodes, p.Time), s.Turn()}
	e.dice = game.HasDice(s)
	root := e.alphaBeta(s, 0, math.Inf(-1), math.Inf(1))
	if e.spent && e.err == nil {
		return root, &game.SizeError{Game: s.Game().Name(), Limit: e.nodes - 1}
	}
	return root, e.err
}

// alphaBeta is minimax: the root's side takes the highest value, and its opponent
// the lowest. Alpha is what the first can already count on, and beta the second.
// Once they meet, neither would let the game come here, and the other moves are pruned.
func (e *explorer) alphaBeta(s game.State, ply int, alpha, beta float64) Node {
	n := Node{State: s, Size: 1}
	if !e.visit() || game.Over(s) || ply == e.Depth && ply > 0 || ply == maxPly {
		n.Value = e.leaf(s, ply)
		return n
	}
	moves, maximising, low, high := s.Moves(), s.Turn() == e.root, alpha, beta
	for i, m := range moves {
		var child Node
		if e.dice {
			child = e.roll(s, m, ply, alpha, beta)
		} else {
			child = e.alphaBeta(s.Play(m), ply+1, alpha, beta)
		}
		if i == 0 || maximising && child.Value > n.Value || !maximising && child.Value < n.Value {
			n.Value, n.Best = child.Value, i
		}
		e.record(&n, child, m, ply)
		if maximising {
			alpha = max(alpha, n.Value)
		} else {
			beta = min(beta, n.Value)
		}
		if e.Prune && alpha >= beta || e.spent {
			n.Pruned = moves[i+1:]
			n.Cuts += len(n.Pruned)
			break
		}
	}
	n.Bound = e.bound(n, low, high)
	return n
}

func (e *explorer) record(n *Node, child Node, m game.Move, ply int) {
	n.Cuts += child.Cuts
	if n.Size += child.Size; ply < e.Keep {
		child.Move = m
		n.Children = append(n.Children, child)
	}
}

func (e *explorer) bound(n Node, alpha, beta float64) int {
	switch {
	case n.Cuts == 0:
		return 0
	case n.Value >= beta:
		return 1
	case n.Value <= alpha:
		return -1
	}
	return 0
}

func (e *explorer) leaf(s game.State, ply int) float64 {
	result := float64(s.Outcome().For(e.root))
	switch {
	case e.Evaluate == nil || e.spent:
		return Win * result
	case game.Over(s):
		return e.win(ply) * result
	case s.Turn() == e.root:
		return e.guess(e.Evaluate, s)
	}
	return 0 - e.guess(e.Evaluate, s) // never -0
}
