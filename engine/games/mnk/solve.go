package mnk

import (
	"context"
	"math/bits"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/tictactoe"
)

// Solve returns the exact score of a position of this game or of tic-tac-toe, and the
// nodes that it took. A draw is 0. A win is 1 if it takes the winner's last possible
// mark, and one more for each mark to spare; it is positive if the side to move wins.
// It fails with the error of ctx if that ends, and with a [*game.NameError] in any other game.
func Solve(ctx context.Context, s game.State) (score, nodes int, err error) {
	if s.Game() == (tictactoe.Game{}) {
		g, _ := New(3, 3, 3) // a valid size
		if s, err = g.Parse(s.String()); err != nil {
			return 0, 0, err
		}
	}
	b, ours := s.(board)
	if !ours {
		return 0, 0, &game.NameError{Kind: "game", Name: s.Game().Name(), Known: []string{"tictactoe", "mnk:4,4,3"}}
	}
	left := bits.OnesCount64(b.free())
	if b.won {
		return -(left + 2) / 2, 0, nil
	}
	v := solver{ctx: ctx, Game: b.game, table: make([]bounds, 1<<min(22, 4+left))}
	// Each search only asks "more than this?", which prunes far more than asking "how much?".
	low, high := -left/2, (left+1)/2
	for low < high && ctx.Err() == nil {
		guess := min(max(0, low), high-1)
		if value := v.search(b.marks[b.Turn()], b.marks[b.Turn().Other()], left, guess); value > guess {
			low = value
		} else {
			high = value
		}
	}
	return low, v.nodes, ctx.Err()
}

type solver struct {
	*Game
	ctx     context.Context
	table   []bounds
	nodes   int
	stopped bool
}

type bounds struct {
	marks     [2]uint64
	low, high int8
	used      bool
}

// A survey is what one pass over the lines shows. Index 0 is for the side to move.
type survey struct {
	// wins are the squares that would complete a line.
	wins [2]uint64
	// danger is the Erdős–Selfridge sum over the open lines, in units of 2^-k: each mark doubles a line's share.
	danger [2]int
	// nearest is the fewest marks that an open line lacks.
	nearest [2]int
	// weight is each free square's share of both sums. A square with none no longer matters.
	weight [64]int
}

func (v *solver) survey(marks [2]uint64) (s survey) {
	s.nearest = [2]int{64, 64}
	for _, line := range v.lines {
		for side, own := range marks {
			if line&marks[1-side] != 0 {
				continue
			}
			n := bits.OnesCount64(line & own)
			if n == v.k-1 {
				s.wins[side] |= line &^ own
			}
			s.danger[side], s.nearest[side] = s.danger[side]+1<<n, min(s.nearest[side], v.k-n)
			for rest := line &^ own; rest != 0; rest &= rest - 1 {
				s.weight[bits.TrailingZeros64(rest)] += 1 << n
			}
		}
	}
	return s
}

// search returns a lower bound of the score if that is above guess, and otherwise an upper bound.
func (v *solver) search(mine, theirs uint64, left, guess int) int {
	if v.nodes++; v.nodes%4096 == 0 {
		v.stopped = v.ctx.Err() != nil
	}
	s := v.survey([2]uint64{mine, theirs})
	switch {
	case s.wins[0] != 0:
		return (left + 1) / 2
	case bits.OnesCount64(s.wins[1]) > 1:
		return -left / 2
	case left <= 1 || v.stopped:
		return 0
	}
	low, high := min(0, s.nearest[1]-1-left/2), max(0, (left+1)/2+1-s.nearest[0])
	// A side cannot win if its sum is below 1 with the blocker to move, or below a half otherwise.
	if s.danger[0] < 1<<(v.k-1) {
		high = 0
	}
	if s.danger[1] < 1<<v.k {
		low = 0
	}
	key := v.least([2]uint64{mine, theirs})
	known := &v.table[(key[0]*0x9e3779b97f4a7c15+key[1]*0xc2b2ae3d27d4eb4f)>>32&uint64(len(v.table)-1)]
	if known.used && known.marks == key {
		low, high = max(low, int(known.low)), min(high, int(known.high))
	}
	if low > guess {
		return low
	} else if high <= guess {
		return high
	}
	if best := v.tryMoves(&s, mine, theirs, left, guess); best > guess {
		low = best
	} else {
		high = best
	}
	if *known = (bounds{key, int8(low), int8(high), true}); low > guess {
		return low
	}
	return high
}

// tryMoves tries the weightiest squares first, or only the block if there is a threat.
func (v *solver) tryMoves(s *survey, mine, theirs uint64, left, guess int) int {
	best := -left
	for best <= guess {
		square := 0
		for i, weight := range s.weight[:v.squares()] {
			if weight > s.weight[square] {
				square = i
			}
		}
		if s.wins[1] != 0 {
			return -v.search(theirs, mine|s.wins[1], left-1, -guess-1)
		} else if s.weight[square] == 0 {
			break
		}
		s.weight[square] = 0
		best = max(best, -v.search(theirs, mine|1<<square, left-1, -guess-1))
	}
	return best
}
