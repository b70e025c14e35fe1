package search

import (
	"math"
	"time"

	"github.com/samuel/samuel/engine/game"
)

// MaxPlayouts bounds the tree of a [MonteCarlo], which grows by one position with each playout.
const MaxPlayouts = 300_000

// MonteCarlo is Monte Carlo tree search: it plays random games, more and more of
// them after the moves that have done well, and takes the move that it tried most.
type MonteCarlo struct {
	// Playouts is held between 1 and [MaxPlayouts].
	Playouts int
	// Time, unless 0, limits each move.
	Time time.Duration
}

// A sapling is a position in the growing tree.
type sapling struct {
	state game.State
	move  game.Move
	// points are for the side that played move.
	points, visits float64
	untried        []game.Move
	children       []*sapling
}

// Move searches until its playouts or its time run out.
func (mc MonteCarlo) Move(s game.State, dice game.Dice) (game.Move, error) {
	if game.Over(s) {
		return 0, &game.MoveError{State: s}
	}
	root, budget := &sapling{state: s, untried: s.Moves()}, newMeter(min(max(mc.Playouts, 1), MaxPlayouts), mc.Time)
	// One roll seeds all the playouts, so that the caller's dice may be slow or loaded.
	own := game.NewDice(uint64(dice.IntN(1<<30)), 0)
	grow := root.grow
	if game.HasDice(s) {
		grow = root.growWithDice
	}
	for budget.visit() {
		grow(own)
	}
	best := root.children[0]
	for _, child := range root.children {
		if child.visits > best.visits || child.visits == best.visits && child.points > best.points {
			best = child
		}
	}
	return best.move, nil
}

// grow goes down the most promising line, adds one position to the tree, plays at
// random from there, and credits the result to every move on the way.
func (n *sapling) grow(dice game.Dice) (outcome game.Outcome) {
	var child *sapling
	switch {
	case len(n.untried) > 0:
		i := dice.IntN(len(n.untried))
		next := n.state.Play(n.untried[i])
		child = &sapling{state: next, move: n.untried[i], untried: next.Moves(), visits: 1}
		n.untried, n.children = append(n.untried[:i], n.untried[i+1:]...), append(n.children, child)
		outcome = playOut(next, dice)
	case len(n.children) > 0:
		child = n.mostPromising()
		outcome = child.grow(dice)
	default:
		outcome = n.state.Outcome()
	}
	if n.visits++; child != nil {
		child.points += float64(1+outcome.For(n.state.Turn())) / 2
	}
	return outcome
}

// mostPromising weighs how well a move has done against how seldom it has been tried (UCB1).
func (n *sapling) mostPromising() (best *sapling) {
	top := -1.0
	for _, child := range n.children {
		if promise := child.points/child.visits + math.Sqrt(2*math.Log(n.visits)/child.visits); promise > top {
			best, top = child, promise
		}
	}
	return best
}

func playOut(s game.State, dice game.Dice) game.Outcome {
	for ply := 0; ply < maxPly && !game.Over(s); ply++ {
		s = s.Play(game.Pick(s.Moves(), dice))
	}
	return s.Outcome()
}

// Within returns the player with so long for each move.
func (mc MonteCarlo) Within(limit time.Duration) game.Player {
	mc.Time = limit
	return mc
}
