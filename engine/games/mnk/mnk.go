// Package mnk is tic-tac-toe on any board of up to 8 by 8: the first to put k marks in
// a row wins. X moves first, and a move is a square, counted from 1 row by row. Its
// positions are [game.Placement], [game.Symmetric] and [game.Judged], and [Solve] finds
// their exact value on boards far beyond the reach of plain minimax.
package mnk

import (
	"cmp"
	"fmt"
	"math/bits"
	"sync"

	"github.com/samuel/samuel/engine/game"
)

// maxSide is the limit of a board's width and height, so that its squares fit in one word.
const maxSide = 8

// A Game is one size of board and line. There is only ever one of each, so games compare with ==.
// Only [New] makes one.
type Game struct {
	columns, rows, k int
	// lines are all the ways to win, and through[i] those that have bit i.
	lines   []uint64
	through [][]uint64
	// images say where each square goes when the board is turned or mirrored.
	images [][]uint8
}

// made holds each Game by its sizes.
var made sync.Map

// New returns the game for a board and the length of a winning line, or a [*game.RangeError].
func New(columns, rows, k int) (game.Game, error) {
	if err := cmp.Or(
		game.CheckRange("side", columns, 1, maxSide), game.CheckRange("side", rows, 1, maxSide), game.CheckRange("line", k, 1, max(columns, rows)),
	); err != nil {
		return nil, err
	}
	g, known := made.Load([3]int{columns, rows, k})
	if !known {
		g, _ = made.LoadOrStore([3]int{columns, rows, k}, build(columns, rows, k))
	}
	return g.(*Game), nil
}

func build(columns, rows, k int) *Game {
	g := &Game{columns: columns, rows: rows, k: k, through: make([][]uint64, columns*rows), images: make([][]uint8, 3, 7)}
	if columns == rows {
		g.images = g.images[:7]
	}
	for i := range columns * rows {
		x, y := i%columns, i/columns
		for _, step := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
			if endX, endY := x+step[0]*(k-1), y+step[1]*(k-1); endX < 0 || endX >= columns || endY >= rows {
				continue
			}
			var line uint64
			for n := range k {
				line |= 1 << (i + n*(step[1]*columns+step[0]))
			}
			g.lines = append(g.lines, line)
			for rest := line; rest != 0; rest &= rest - 1 {
				g.through[bits.TrailingZeros64(rest)] = append(g.through[bits.TrailingZeros64(rest)], line)
			}
		}
		u, v := columns-1-x, rows-1-y
		for n, to := range [][2]int{{u, y}, {x, v}, {u, v}, {y, x}, {v, x}, {y, u}, {v, u}}[:len(g.images)] {
			g.images[n] = append(g.images[n], uint8(to[1]*columns+to[0]))
		}
	}
	return g
}

// Name is as in "mnk:4,4,3": columns, rows and the length of a line.
func (g *Game) Name() string { return fmt.Sprintf("mnk:%d,%d,%d", g.columns, g.rows, g.k) }

// Players returns 2.
func (*Game) Players() int { return 2 }

// Unprovable is true from 25 squares up. Where the first player has no forced win there, even
// a player that answers each square with a fixed partner meets 3¹² positions, too many for an audit.
func (g *Game) Unprovable() bool { return g.squares() >= 25 }

// Sizes returns what [New] was given.
func (g *Game) Sizes() (columns, rows, k int) { return g.columns, g.rows, g.k }

// Start returns the empty board.
func (g *Game) Start() game.State { return board{game: g} }

func (g *Game) squares() int { return g.columns * g.rows }
