// Package audit proves that a player cannot be beaten, or finds the shortest way
// to beat it. It tries every move of the opponent against every move that the
// player may choose, in both seats, and every fall of the game's dice.
package audit

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/samuel/samuel/engine/game"
)

// MaxPositions is how many positions an audit visits in each seat before it gives up.
const MaxPositions = 100_000

// Doubts that an audit may be left with, besides those of [Choices].
var (
	ErrRandom     = errors.New("the player has randomness that the audit cannot follow")
	ErrMemory     = errors.New("the player remembers earlier calls")
	ErrUnfinished = errors.New("the game has too many positions")
)

// ErrNoOpponent is returned for a game for one player.
var ErrNoOpponent = errors.New("an audit needs a game for two")

// Inspected is a player, or a game, whose code has been read for what replaying it cannot show.
type Inspected interface {
	// Traits says whether it has chance besides its dice, and whether it remembers earlier calls.
	Traits() (random, memory bool)
}

// Suspicion returns [ErrRandom] or [ErrMemory] if p is [Inspected] and has that trait.
func Suspicion(p game.Player) error { return suspect(p, ErrRandom, ErrMemory) }

func suspect(code any, ifRandom, ifMemory error) error {
	if inspected, ok := code.(Inspected); ok {
		if random, memory := inspected.Traits(); random {
			return ifRandom
		} else if memory {
			return ifMemory
		}
	}
	return nil
}

// Run audits p. When ctx reaches its deadline, the verdict holds what was found so far;
// only a ctx that is cancelled, or a game for one, gives an error.
func Run(ctx context.Context, g game.Game, p game.Player) (Verdict, error) {
	var v Verdict
	if g.Players() != 2 {
		return v, ErrNoOpponent
	}
	v.Doubt = cmp.Or(RulesDoubt(g.Start()), Suspicion(p))
	for seat := range v.Seats {
		a := auditor{ctx: ctx, player: p, seat: game.Side(seat), seen: map[game.State]losses{}, doubt: v.Doubt}
		v.Seats[seat] = a.finding(g.Start())
		v.Positions += len(a.seen)
		v.Doubt = a.doubt
	}
	if errors.Is(ctx.Err(), context.Canceled) {
		return v, ctx.Err()
	}
	return v, nil
}

// An auditor searches one seat.
type auditor struct {
	ctx    context.Context
	player game.Player
	seat   game.Side
	seen   map[game.State]losses
	doubt  error
	fault  error
	failed game.State // where the fault happened
	// circles is set once a game has come back to a position.
	circles bool
}

// losses are the lost games that go on from a position.
type losses struct {
	lines int
	// The shortest has this many moves, and begins with move, which leads to next.
	length int
	move   game.Move
	next   game.State
	// forfeit says that it ends in the player's fault. Such a line is shown before any other.
	forfeit bool
	// followed are the moves that were tried, and open says that they still are being.
	followed []game.Move
	open     bool
}

// explore finds the games that the player may lose from s on. On the player's
// turn it follows each move that the player may choose; on the opponent's, every move.
func (a *auditor) explore(s game.State) losses {
	if found, ok := a.seen[s]; ok {
		a.circles = a.circles || found.open
		return found
	}
	a.seen[s] = losses{open: true}
	if err := RulesDoubt(s); err != nil {
		a.doubts(err)
	}
	found := losses{followed: a.movesToFollow(s)}
	for _, m := range found.followed {
		for _, branch := range game.Branches(s, m) {
			found.add(m, branch.To, a.explore(branch.To))
		}
	}
	if s.Outcome().For(a.seat) < 0 || s == a.failed {
		found = losses{lines: 1, forfeit: s == a.failed}
	}
	a.seen[s] = found
	return found
}

func (l *losses) add(m game.Move, next game.State, below losses) {
	if below.lines == 0 {
		return
	}
	if l.lines == 0 || !l.forfeit && (below.forfeit || below.length+1 < l.length) {
		l.length, l.move, l.next, l.forfeit = below.length+1, m, next, below.forfeit
	}
	l.lines += min(below.lines, math.MaxInt-l.lines)
}

func (a *auditor) movesToFollow(s game.State) []game.Move {
	switch {
	case game.Over(s) || a.fault != nil:
		return nil
	case len(a.seen) > MaxPositions || a.ctx.Err() != nil:
		a.doubts(ErrUnfinished)
		return nil
	case s.Turn() != a.seat:
		return s.Moves()
	}
	moves, err := Choices(a.player, s)
	if doubtful(err) {
		a.doubts(err)
	} else if err != nil {
		a.fault, a.failed = err, s
		return nil
	}
	return moves
}

// doubts keeps the first doubt about the player or the rules, which matters more than one about the game's size.
func (a *auditor) doubts(err error) {
	if a.doubt == nil || errors.Is(a.doubt, ErrUnfinished) {
		a.doubt = err
	}
}

func (a *auditor) finding(start game.State) Finding {
	f := Finding{LosingLines: a.explore(start).lines, Fault: a.fault}
	f.Circles = a.circles
	if whole := a.doubt == nil && a.fault == nil; whole && f.LosingLines > 0 && (a.circles || game.HasDice(start)) {
		a.review(start, &f)
	} else if f.LosingLines > 0 {
		f.ShortestLoss = game.NewRecord(start)
		for at := a.seen[start]; at.next != nil; at = a.seen[at.next] {
			f.ShortestLoss.Add(at.move, at.next)
		}
	}
	return f
}
