package search

import (
	"math"

	"github.com/samuel/samuel/engine/game"
)

// WinWithDice takes the place of [Sure] in a game with dice. There wins and guesses are averaged
// together, and beside Sure the faintest chance of a win would outweigh every guess.
const WinWithDice = 100

// belowWin leaves a guess of up to 90 as it is, and squeezes greater ones, in order, below 99.
func belowWin(guess float64) float64 {
	if size := math.Abs(guess); size > 90 {
		return math.Copysign(99-81/(size-81), guess)
	}
	return guess
}

// roll is the node that m leads to in a game with dice. An average needs exact
// values, so below a roll alpha and beta start afresh.
func (e *explorer) roll(s game.State, m game.Move, ply int, alpha, beta float64) Node {
	branches := game.Branches(s, m)
	if len(branches) == 1 {
		return e.alphaBeta(branches[0].To, ply+1, alpha, beta)
	}
	n := Node{State: s, Rolled: true}
	n.Value = game.Average(branches, func(next game.State) float64 {
		child := e.alphaBeta(next, ply+1, math.Inf(-1), math.Inf(1))
		e.record(&n, child, m, ply)
		return child.Value
	})
	return n
}

// roll is [explorer.roll] tuned. It gives the value of a move for the side that plays it.
func (t *thinker) roll(s game.State, m game.Move, depth, ply int, alpha, beta float64) float64 {
	branches := game.Branches(s, m)
	if len(branches) > 1 {
		alpha, beta = math.Inf(-1), math.Inf(1)
	}
	return game.Average(branches, func(next game.State) float64 {
		if next.Turn() == s.Turn() {
			return t.negamax(next, depth-1, ply+1, alpha, beta)
		}
		return 0 - t.negamax(next, depth-1, ply+1, -beta, -alpha)
	})
}

// growWithDice is [sapling.grow] for a game with dice. A child stands for a move, and
// has below it a position for each way in which the search's own dice have made it turn out.
func (n *sapling) growWithDice(dice game.Dice) game.Outcome {
	if len(n.untried) > 0 {
		i := dice.IntN(len(n.untried))
		n.children = append(n.children, &sapling{move: n.untried[i]})
		n.untried = append(n.untried[:i], n.untried[i+1:]...)
	}
	if len(n.children) == 0 {
		return n.state.Outcome()
	}
	child := n.children[len(n.children)-1]
	if child.visits > 0 {
		child = n.mostPromising()
	}
	next, _ := game.Advance(n.state, child.move, dice)
	outcome := child.arrive(next, dice)
	n.visits, child.visits = n.visits+1, child.visits+1
	child.points += float64(1+outcome.For(n.state.Turn())) / 2
	return outcome
}

// arrive goes on from the position that a move has led to, which joins the tree if it is new.
func (n *sapling) arrive(s game.State, dice game.Dice) game.Outcome {
	for _, child := range n.children {
		if child.state == s {
			return child.growWithDice(dice)
		}
	}
	n.children = append(n.children, &sapling{state: s, untried: s.Moves()})
	for ply := 0; ply < maxPly && !game.Over(s); ply++ {
		s, _ = game.Advance(s, game.Pick(s.Moves(), dice), dice)
	}
	return s.Outcome()
}
