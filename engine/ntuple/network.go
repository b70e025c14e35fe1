// Package ntuple learns a game on a grid by its patterns: an n-tuple network, trained by TD(λ)
// in games against itself (Lucas, 2008; Thill, Koch and Konen, 2012).
//
// A pattern is a few squares. Each way of filling them has a weight, and a board is worth the
// squashed sum of the weights that it shows. So what one board teaches holds for every board
// that has a pattern in common with it, where a Q-table would have to meet each of them.
//
// Values are from the first side's point of view, so the sides need not take turns. Weights are
// whole numbers, and a seed gives the same network on every processor and in a browser.
package ntuple

import (
	"math"
	"slices"
	"sync"

	"github.com/samuel/samuel/engine/game"
)

// A Network is the patterns of one game and their weights. Any number of goroutines
// may play with it, as long as none trains it.
type Network struct {
	game game.Game
	layout
	patterns [][]int
	// sights are the patterns in each of their places: as given, and turned or mirrored.
	sights []sight
	// uses lists, for each square from 0, the sights that it is part of.
	uses [][]use
	// weights has a half for each side to move, and each half has a table for each pattern.
	weights []weight
	games   int
	curve   []Point
	// scanners are lent to whoever plays.
	scanners sync.Pool
}

// A sight is one pattern in one place. All the sights of a pattern share its table.
type sight struct {
	squares []int
	table   int32
}

// one is a weight of 1.
const one = 1 << 18

// New returns a network that has learned nothing. Each pattern lists squares, counted from 1
// row by row. With none, it takes the usual ones: each short straight line, alone and with some neighbours.
// It fails with [ErrNoGrid], [ErrAlone] or a [*PatternError].
func New(g game.Game, patterns [][]int) (*Network, error) {
	l, live, err := survey(g)
	if err != nil {
		return nil, err
	}
	if len(patterns) == 0 {
		patterns = l.usual(live, lineLength(g))
	}
	return build(g, l, patterns)
}

func build(g game.Game, l layout, patterns [][]int) (*Network, error) {
	if err := l.check(patterns); err != nil {
		return nil, err
	}
	n, size := &Network{game: g, layout: l, patterns: clone(patterns)}, 0
	for _, pattern := range patterns {
		for _, symmetry := range l.Symmetries {
			s := sight{table: int32(size)}
			for _, square := range pattern {
				s.squares = append(s.squares, l.image(symmetry, square-1))
			}
			n.sights = append(n.sights, s)
		}
		size += l.fillings(len(pattern))
	}
	n.weights, n.uses = make([]weight, 2*size), n.findUses()
	n.scanners.New = func() any { return n.newScanner() }
	return n, nil
}

func clone(patterns [][]int) (copies [][]int) {
	for _, pattern := range patterns {
		copies = append(copies, slices.Clone(pattern))
	}
	return copies
}

// Game returns the game that the network plays.
func (n *Network) Game() game.Game { return n.game }

// Games counts the games that it has learned from.
func (n *Network) Games() int { return n.games }

// Patterns returns the squares of each pattern.
func (n *Network) Patterns() [][]int { return clone(n.patterns) }

// value says how good a board looks for the first side, from -1 to +1. Each
// pattern reads its squares as the digits of a number, and looks that up in its table.
func (n *Network) value(s game.State) float64 {
	board, weights := n.read(s, nil), n.half(s.Turn())
	var sum int64
	for _, pattern := range n.sights {
		filling := 0
		for _, square := range pattern.squares {
			filling = filling*len(n.Kinds) + int(board[square])
		}
		sum += int64(weights[int(pattern.table)+filling].value)
	}
	return squash(sum)
}

// squash brings any sum between -1 and +1, and keeps the order.
func squash(sum int64) float64 {
	x := float64(sum) / one
	return x / math.Sqrt(1+float64(x*x)) // the conversion keeps a processor from fusing the two steps
}

// half returns the weights for the boards on which a side is to move.
func (n *Network) half(turn game.Side) []weight {
	size := len(n.weights) / 2
	return n.weights[int(turn)*size:][:size]
}

// Evaluate says how good s is for the side to move, from -1 to +1. It is a search's
// evaluation, and never fails.
func (n *Network) Evaluate(s game.State) (float64, error) {
	if game.Over(s) {
		return float64(s.Outcome().For(s.Turn())), nil
	}
	sc := n.scanners.Get().(*scanner)
	defer n.scanners.Put(sc)
	return 0 + sign(s.Turn())*sc.value(s), nil
}

// sign turns the first side's values into those of a side, and back.
func sign(side game.Side) float64 { return float64(1 - 2*side) }

// Policy is the network as a player: it takes a move that leads to the best board, and learns nothing.
func (n *Network) Policy() game.Policy {
	return func(s game.State) []game.Move {
		sc := n.scanners.Get().(*scanner)
		defer n.scanners.Put(sc)
		moves, _ := best(s, sc.value)
		return moves
	}
}

// best lists the moves that lead to the best board for the mover, and gives that board's value.
func best(s game.State, value func(game.State) float64) (moves []game.Move, top float64) {
	all, mover := s.Moves(), sign(s.Turn())
	moves, top = all[:0], math.Inf(-1)
	for _, m := range all {
		v := mover * after(s, m, value)
		if v > top {
			moves, top = moves[:0], v
		}
		if v == top {
			moves = append(moves, m)
		}
	}
	return moves, mover * top
}

// after is the value of the board that a move leads to, or their mean if chance has a say.
func after(s game.State, m game.Move, value func(game.State) float64) float64 {
	worth := func(next game.State) float64 {
		if outcome := next.Outcome(); outcome != game.Ongoing {
			return float64(outcome.For(game.First))
		}
		return value(next)
	}
	chancy, ok := s.(game.Branching)
	if !ok {
		return worth(s.Play(m))
	}
	return game.Average(chancy.Branches(m), worth)
}
