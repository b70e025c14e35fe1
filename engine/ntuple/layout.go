package ntuple

import (
	"slices"

	"github.com/samuel/samuel/engine/game"
)

// A layout is what a network knows of its game's board. It is found by a [survey], and stored with the weights.
type layout struct {
	Columns int `json:"columns"`
	Rows    int `json:"rows"`
	// Kinds are what a square may hold. The first is an empty square, and the second may be [Playable].
	Kinds []Kind `json:"kinds"`
	// Symmetries are the ways to turn the board that leave the game as it is, by their numbers for image.
	Symmetries []int `json:"symmetries"`
}

// A Kind is what a square holds: a [game.Piece], or nothing.
type Kind struct {
	Side   game.Side `json:"side"`
	Symbol rune      `json:"symbol"`
	// Text is what the square shows.
	Text string `json:"text,omitempty"`
}

// Playable is the Symbol of an empty square that a move can fill at once, in a game where not all can be.
const Playable rune = -1

// number finds a piece among the kinds, or returns -1.
func (l *layout) number(p game.Piece) int {
	return slices.IndexFunc(l.Kinds, func(k Kind) bool { return k.Symbol == p.Symbol && k.Side == p.Side })
}

func (l *layout) marksPlayable() bool { return len(l.Kinds) > 1 && l.Kinds[1].Symbol == Playable }

// targets lists the squares on which the legal moves are made, in a game that says.
func targets(s game.State) (squares []int) {
	var target func(game.Move) int
	switch s := s.(type) {
	case game.Placement:
		target = s.Target
	case game.Faced:
		target = s.Click
	default:
		return nil
	}
	for _, m := range s.Moves() {
		if square := target(m); square != 0 {
			squares = append(squares, square)
		}
	}
	return squares
}

func (l *layout) squares() int { return l.Columns * l.Rows }

// fillings counts the ways to fill so many squares. It stops counting above maxWeights.
func (l *layout) fillings(squares int) int {
	count := 1
	for ; squares > 0 && count <= maxWeights; squares-- {
		count *= len(l.Kinds)
	}
	return count
}

// read gives the number of each square's kind, in the room that it is lent.
// A piece that the survey never met reads as an empty square.
func (l *layout) read(s game.State, room []uint8) []uint8 {
	grid, board := s.(game.Grid), slices.Grow(room[:0], l.squares())[:l.squares()]
	for i := range board {
		board[i] = uint8(max(0, l.number(grid.At(i+1))))
	}
	if l.marksPlayable() {
		for _, square := range targets(s) {
			if board[square-1] == 0 {
				board[square-1] = 1
			}
		}
	}
	return board
}

// The bits of a symmetry's number. Only a square board can be transposed.
const (
	mirrored = 1 << iota
	flipped
	transposed
)

// symmetries counts the ways to turn a board of this shape.
func (l *layout) symmetries() int {
	if l.Columns == l.Rows {
		return 2 * transposed
	}
	return transposed
}

// image says where a symmetry takes a square. Both count from 0.
func (l *layout) image(symmetry, square int) int {
	x, y := square%l.Columns, square/l.Columns
	if symmetry&mirrored != 0 {
		x = l.Columns - 1 - x
	}
	if symmetry&flipped != 0 {
		y = l.Rows - 1 - y
	}
	if symmetry&transposed != 0 {
		x, y = y, x
	}
	return y*l.Columns + x
}
