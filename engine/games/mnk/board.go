package mnk

import (
	"math/bits"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/internal/marks"
)

// A board holds the squares of X and of O: square n is bit n-1.
type board struct {
	game  *Game
	marks [2]uint64
	won   bool
}

func (b board) Game() game.Game { return b.game }

func (b board) Turn() game.Side { return game.Side(bits.OnesCount64(b.marks[0]|b.marks[1]) % 2) }

func (b board) free() uint64 { return (1<<b.game.squares() - 1) &^ (b.marks[0] | b.marks[1]) }

func (b board) Moves() []game.Move {
	if b.won {
		return nil
	}
	return marks.List[game.Move](b.free())
}

func (b board) completes(side game.Side, m game.Move) bool {
	for _, line := range b.game.through[m-1] {
		if (b.marks[side]|1<<(m-1))&line == line {
			return true
		}
	}
	return false
}

func (b board) Play(m game.Move) game.State {
	b.won = b.completes(b.Turn(), m)
	b.marks[b.Turn()] |= 1 << (m - 1)
	return b
}

func (b board) Outcome() game.Outcome {
	switch {
	case b.won:
		return game.WinFor(b.Turn().Other())
	case b.free() == 0:
		return game.Drawn
	}
	return game.Ongoing
}

func (b board) Size() (columns, rows int) { return b.game.columns, b.game.rows }

func (b board) At(square int) game.Piece { return marks.At(b.marks, 1<<(square-1)) }

func (board) Target(m game.Move) int { return int(m) }

func (b board) FoeWins(m game.Move) bool { return b.completes(b.Turn().Other(), m) }

func (b board) Line() []int {
	for _, line := range b.game.lines {
		if b.marks[b.Turn().Other()]&line == line {
			return marks.List[int](line)
		}
	}
	return nil
}

func (b board) Canonical() game.State {
	b.marks = b.game.least(b.marks)
	return b
}

// least returns the least of a board's images.
func (g *Game) least(sets [2]uint64) [2]uint64 {
	least := sets
	for _, image := range g.images {
		var turned [2]uint64
		for side, rest := range sets {
			for ; rest != 0; rest &= rest - 1 {
				turned[side] |= 1 << image[bits.TrailingZeros64(rest)]
			}
		}
		if turned[0] < least[0] || turned[0] == least[0] && turned[1] < least[1] {
			least = turned
		}
	}
	return least
}
