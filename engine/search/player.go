package search

import (
	"math"
	"slices"
	"time"

	"github.com/samuel/samuel/engine/game"
)

// A Player is [Explore] tuned: it deepens one move at a time, tries first the move
// that was best before, and remembers positions that it reaches by other orders of
// moves. At one depth it gives the same values. It keeps nothing between moves.
type Player struct {
	// Depth is how far to look. With 0, or if Nodes or Time run out first, it plays by the deepest search that it finished.
	Depth int
	// Evaluate is [Judge] if it is nil.
	Evaluate Evaluation
	// Nodes and Time limit each move. [DefaultNodes] says what 0 means.
	Nodes int
	Time  time.Duration
}

// MaxDepth is the deepest that a search may be asked to go.
const MaxDepth = 64

// maxPly is where a game that never ends is cut.
const maxPly = 1000

// maxTable bounds the transposition table.
const maxTable = 200_000

// A Thought is what a [Player] concluded.
type Thought struct {
	// Moves are all those with the best Value.
	Moves        []game.Move
	Value        float64
	Depth, Nodes int
	// Stopped says that the nodes or the time ran out.
	Stopped bool
}

type thinker struct {
	meter
	evaluate Evaluation
	table    map[game.State]memory
	// guessed is set when a line stops short of the game's end.
	guessed bool
}

// A memory bounds a position's value at one depth and distance from the root.
type memory struct {
	low, high  float64
	depth, ply int16
	guessed    bool
	best       game.Move
}

// Think searches s. It fails with the evaluation's error, or with a [*game.MoveError] if the game is over.
func (p Player) Think(s game.State) (Thought, error) {
	if game.Over(s) {
		return Thought{}, &game.MoveError{State: s}
	}
	t := thinker{meter: newMeter(p.Nodes, p.Time), evaluate: p.Evaluate, table: map[game.State]memory{}}
	if t.dice = game.HasDice(s); t.evaluate == nil {
		t.evaluate = Judge
	}
	thought, deepest := Thought{Moves: s.Moves()}, p.Depth
	if deepest == 0 {
		deepest = MaxDepth
	}
	for depth := 1; depth <= deepest; depth++ {
		t.guessed = false
		moves, value := t.root(s, depth, thought.Moves[0])
		if t.spent {
			break
		}
		if thought = (Thought{Moves: moves, Value: value, Depth: depth}); !t.guessed || math.Abs(value) > Sure/2 || t.dice && math.Abs(value) == WinWithDice {
			break // looking further could change nothing
		}
	}
	thought.Nodes, thought.Stopped = t.nodes, t.spent
	return thought, t.err
}

// root finds every best move, with a window that leaves room for a tie.
func (t *thinker) root(s game.State, depth int, first game.Move) (moves []game.Move, best float64) {
	best = math.Inf(-1)
	t.visit()
	for _, m := range leadWith(s.Moves(), first) {
		value := t.after(s, m, depth, 0, math.Nextafter(best, math.Inf(-1)), math.Inf(1))
		if value > best {
			moves, best = nil, value
		}
		if value == best {
			moves = append(moves, m)
		}
	}
	slices.Sort(moves)
	return moves, best
}

func leadWith(moves []game.Move, first game.Move) []game.Move {
	if i := slices.Index(moves, first); i > 0 {
		copy(moves[1:i+1], moves[:i])
		moves[0] = first
	}
	return moves
}

// after is the value of a move for the side that plays it.
func (t *thinker) after(s game.State, m game.Move, depth, ply int, alpha, beta float64) float64 {
	if t.dice {
		return t.roll(s, m, depth, ply, alpha, beta)
	}
	next := s.Play(m)
	if next.Turn() == s.Turn() {
		return t.negamax(next, depth-1, ply+1, alpha, beta)
	}
	return 0 - t.negamax(next, depth-1, ply+1, -beta, -alpha)
}

// recall returns what is known of s. Bounds from another depth or ply are dropped, or the
// values would differ from the textbook's; the best move is still the one to try first.
func (t *thinker) recall(s game.State, depth, ply int) memory {
	known := t.table[s]
	if int(known.depth) == depth && int(known.ply) == ply {
		return known
	}
	return memory{low: math.Inf(-1), high: math.Inf(1), depth: int16(depth), ply: int16(ply), best: known.best}
}

// negamax returns the value of s for the side to move, or a bound on it if that lies outside alpha and beta.
func (t *thinker) negamax(s game.State, depth, ply int, alpha, beta float64) float64 {
	if outcome := s.Outcome(); !t.visit() || outcome != game.Ongoing {
		return t.win(ply) * float64(outcome.For(s.Turn()))
	}
	if depth == 0 {
		t.guessed = true
		return t.guess(t.evaluate, s)
	}
	known := t.recall(s, depth, ply)
	t.guessed = t.guessed || known.guessed
	if known.low >= beta || known.low == known.high {
		return known.low
	}
	if known.high <= alpha {
		return known.high
	}
	best, guessedAbove := math.Inf(-1), t.guessed
	t.guessed = false
	for _, m := range leadWith(s.Moves(), known.best) {
		if value := t.after(s, m, depth, ply, max(alpha, best), beta); value > best {
			best, known.best = value, m
		}
		if best >= beta || t.spent {
			break
		}
	}
	if best > alpha {
		known.low = best
	}
	if best < beta {
		known.high = best
	}
	if known.guessed = known.guessed || t.guessed; len(t.table) < maxTable {
		t.table[s] = known
	}
	t.guessed = t.guessed || guessedAbove
	return best
}

// Choices lists the best moves.
func (p Player) Choices(s game.State) ([]game.Move, error) {
	if moves := s.Moves(); len(moves) == 1 {
		return moves, nil
	}
	thought, err := p.Think(s)
	return thought.Moves, err
}

// Move picks one of the best moves at random.
func (p Player) Move(s game.State, dice game.Dice) (game.Move, error) {
	return pick(p.Choices, s, dice)
}

// Within returns the player with so long for each move, and no limit of nodes.
func (p Player) Within(limit time.Duration) game.Player {
	const unreachable = 1 << 30
	p.Time, p.Nodes = limit, unreachable
	return p
}
