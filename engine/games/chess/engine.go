package chess

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/samuel/samuel/engine/game"
)

// The size of an [Engine]'s transposition table, in megabytes.
const (
	DefaultTable = 16
	MaxTable     = 1024
)

// A Thought is what an [Engine] has concluded so far.
type Thought struct {
	// Line is the best play that it sees. It is empty only if there is no legal move.
	Line []Move
	// Value is in hundredths of a pawn, for the side to move.
	Value int
	// Mate, unless it is 0, is the number of moves to a mate: negative if the side to move suffers it.
	Mate         int
	Depth, Nodes int
}

// An Engine is the strongest chess player here. The zero Engine is ready to use, by one goroutine.
type Engine struct {
	// Limits are those of each Move. With no Time, a move does not depend on earlier ones, and so repeats.
	Limits Limits
	// Table is the size of the transposition table in megabytes, or 0 for [DefaultTable].
	Table int

	searcher *searcher
}

// Within returns a new engine that only the clock stops.
func (*Engine) Within(limit time.Duration) game.Player { return &Engine{Limits: Limits{Time: limit}} }

// NewGame clears what the engine remembers of earlier searches. It never fails.
func (e *Engine) NewGame() error {
	e.forget()
	return nil
}

func (e *Engine) forget() {
	if s := e.searcher; s != nil {
		clear(s.table.buckets)
		s.table.search = 0
		s.history = history{}
	}
}

func (e *Engine) ready() *searcher {
	if e.searcher == nil {
		e.searcher = &searcher{judge: newJudge(&tuned, tunedNet())}
	}
	size := min(cmp.Or(max(e.Table, 0), DefaultTable), MaxTable) * bucketsPerMB
	// A table with no more room than the search can fill stays in the processor's caches.
	if e.Limits.Nodes > 0 {
		size = min(size, e.Limits.Nodes/2+1)
	}
	if e.Limits.Time > 0 {
		size = min(size, int(e.Limits.Time/(3*time.Microsecond))+1)
	}
	if len(e.searcher.table.buckets) != size {
		e.searcher.table.buckets = make([]bucket, size)
	}
	return e.searcher
}

// usualNodes is what a move costs an engine that has no limits of its own.
const usualNodes = 100_000

// Move searches within e.Limits, or for 100,000 nodes if none is set. It fails with a [*game.MoveError]
// unless s is a [Board] with a move to make. The dice settle which move is tried first, and so vary the games.
func (e *Engine) Move(s game.State, dice game.Dice) (game.Move, error) {
	moves := s.Moves()
	b, ok := s.(Board)
	if !ok || len(moves) == 0 {
		return 0, &game.MoveError{State: s}
	} else if len(moves) == 1 {
		return moves[0], nil
	}
	limits := e.Limits
	if limits.Depth == 0 && limits.Nodes <= 0 && limits.Time <= 0 && limits.Enough <= 0 {
		limits.Nodes = usualNodes
	}
	if limits.Time == 0 {
		e.forget()
	}
	const starts = 4 // few, since an audit follows every roll
	return game.Move(e.think(context.Background(), b, limits, dice.IntN(starts)*len(moves)/starts, nil).Line[0]), nil
}

// Think searches one ply deeper at a time, until a limit is reached or ctx ends. It
// calls progress, unless that is nil, after each depth. It plays on in a drawn position.
func (e *Engine) Think(ctx context.Context, b Board, limits Limits, progress func(Thought)) Thought {
	return e.think(ctx, b, limits, 0, progress)
}

func (e *Engine) think(ctx context.Context, b Board, limits Limits, first int, progress func(Thought)) Thought {
	start, s, p := time.Now(), e.ready(), b.position
	s.begin(ctx, b, start, limits)
	moves := p.Moves()
	if among := slices.DeleteFunc(slices.Clone(moves), func(m Move) bool { return !slices.Contains(limits.Among, m) }); len(among) > 0 {
		moves = among
	} else if len(moves) == 0 {
		return Thought{}
	}
	first %= len(moves) // it was chosen among them all
	moves = slices.Concat(moves[first:], moves[:first])
	thought := Thought{Line: []Move{moves[0]}}
	for depth := 1; depth < maxPly/2+4 && (limits.Depth == 0 || depth <= limits.Depth) && !s.stopped; depth++ {
		if !s.deepen(&p, moves, depth, &thought) {
			break
		}
		if progress != nil {
			progress(thought)
		}
		certain := thought.Mate != 0 && depth > 4*max(thought.Mate, -thought.Mate)+2
		if certain || limits.Enough > 0 && (len(moves) == 1 || time.Since(start) > limits.Enough) {
			break
		}
	}
	thought.Nodes = s.nodes
	return thought
}

// deepen searches the root to one depth, and reports whether that has told it anything. It expects a value near
// the last, and widens its window when it is wrong. A search cut short counts, because it began with the best move so far.
func (s *searcher) deepen(p *Position, moves []Move, depth int, thought *Thought) (news bool) {
	root, alpha, beta, margin := &s.frames[0], -mate, mate, 16
	if s.depth = depth; depth > 4 && thought.Mate == 0 && s.uses(aspiration) {
		alpha, beta = thought.Value-margin, thought.Value+margin
	}
	for ; !s.stopped; margin *= 2 {
		root.line, root.moves = root.line[:0], append(root.room[:0], moves...)
		root.lead(thought.Line[0])
		value, _ := s.tryMoves(p, depth, 0, 0, alpha, beta)
		if len(root.line) > 0 {
			*thought, news = Thought{Line: slices.Clone(root.line), Value: value, Mate: movesToMate(value), Depth: depth, Nodes: s.nodes}, true
		}
		switch {
		case value <= alpha:
			alpha = max(value-margin, -mate)
		case value >= beta:
			beta = min(value+margin, mate)
		default:
			return news
		}
	}
	return news
}

func (s *searcher) begin(ctx context.Context, b Board, start time.Time, limits Limits) {
	s.ctx, s.deadline, s.nodes, s.limit, s.stopped = ctx, time.Time{}, 0, math.MaxInt, false
	s.table.search++
	if limits.Time > 0 {
		s.deadline = start.Add(limits.Time)
	}
	if limits.Nodes > 0 {
		s.limit = limits.Nodes
	}
	s.keys = append(s.keys[:0], b.position.key())
	for earlier := range b.past {
		s.keys = append(s.keys, earlier.key())
	}
	slices.Reverse(s.keys)
	s.root = len(s.keys) - 1
	s.keys = append(s.keys, make([]uint64, maxPly)...)
	for i := range s.frames {
		s.frames[i].killer = 0
	}
	s.frames[0].inCheck, s.frames[0].guess = b.position.InCheck(), s.judge.evaluate(&b.position)
}

func movesToMate(value int) int {
	switch {
	case value > decided:
		return (mate - value + 1) / 2
	case value < -decided:
		return -(mate + value) / 2
	}
	return 0
}
