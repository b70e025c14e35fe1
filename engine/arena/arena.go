// Package arena referees games and matches. A player that fails, or makes an
// illegal move, forfeits that game and nothing else. [Play] is one game, [Match]
// many in a row, and a [Series] many at once, from openings and on a clock. A
// [Score] says how sure one may be of the result.
package arena

import (
	"context"

	"github.com/samuel/samuel/engine/game"
)

// MaxGames is the limit of one match.
const MaxGames = 10_000_000

// A Result is one game, seen from the seat of the player called a.
type Result struct {
	game.Record
	Seat    game.Side
	Outcome game.Outcome
	// Fault is why the side to move in the last position forfeited, or nil.
	Fault error
	// Paid is what the rules paid in all, in a game for one.
	Paid float64
}

// Points is +1 if a won, -1 if it lost, and 0 for a draw.
func (r Result) Points() int { return r.Outcome.For(r.Seat) }

// Play plays one game with a in the given seat and b in the other. A game that is cut short is a draw.
func Play(g game.Game, a, b game.Player, seat game.Side, dice game.Dice) Result {
	const usualLength = 12
	record := game.Record{States: make([]game.State, 1, usualLength), Moves: make([]game.Move, 0, usualLength)}
	record.States[0] = g.Start()
	return playOn(g, record, a, b, seat, dice)
}

// playOn finishes the game that record begins.
func playOn(g game.Game, record game.Record, a, b game.Player, seat game.Side, dice game.Dice) Result {
	s, paid := record.Last(), 0.0
	for limit := game.MoveLimit(g); !game.Over(s); {
		if len(record.Moves) >= limit {
			return Result{record, seat, game.Drawn, nil, paid}
		}
		mover := b
		if s.Turn() == seat {
			mover = a
		}
		m, err := game.Ask(mover, s, dice)
		if err != nil {
			return Result{record, seat, game.WinFor(s.Turn().Other()), err, paid}
		}
		next, reward := game.Advance(s, m, dice)
		s, paid = next, paid+reward
		record.Add(m, s)
	}
	return Result{record, seat, s.Outcome(), nil, paid}
}

// Match plays a against b, with a first in the first game and the seats
// alternating. It calls each, unless that is nil, after every game. If ctx ends,
// its error comes with the score of the games before.
func Match(ctx context.Context, g game.Game, a, b game.Player, games int, dice game.Dice, each func(Result)) (Score, error) {
	var score Score
	if err := game.CheckRange("games", games, 1, MaxGames); err != nil {
		return score, err
	}
	for i := range games {
		result := Play(g, a, b, game.Side(i%g.Players()), dice)
		if err := ctx.Err(); err != nil {
			return score, err
		}
		score.Add(result)
		if each != nil {
			each(result)
		}
	}
	return score, nil
}
