// Package arena referees games and matches. A player that fails, or makes an
// illegal move, forfeits that game and nothing else. [Play] is one game. Every match is
// a [Series], which varies the openings, plays games at once and keeps the clock; [Match]
// is its short form. A [Score] says how sure one may be of the result.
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

	// Opening counts the first moves, which were given to the players.
	Opening int
	// Restarted is set if the game began at the start because its opening had cost an unbeaten player a game.
	Restarted bool
	// Repeat is set if the match has had the same game before, and Redundant if for that
	// reason it adds nothing to the evidence. See [Ledger].
	Repeat, Redundant bool
	// chance is set if the dice were rolled.
	chance bool
}

// Points is +1 if a won, -1 if it lost, and 0 for a draw.
func (r Result) Points() int { return r.Outcome.For(r.Seat) }

// Play plays one game with a in the given seat and b in the other. A game that is cut short is a draw.
func Play(g game.Game, a, b game.Player, seat game.Side, dice game.Dice) Result {
	return playOn(g, clone(game.NewRecord(g.Start())), a, b, seat, dice)
}

// playOn finishes the game that record begins.
func playOn(g game.Game, record game.Record, a, b game.Player, seat game.Side, dice game.Dice) Result {
	s, paid := record.Last(), 0.0
	end := func(outcome game.Outcome, fault error) Result {
		return Result{Record: record, Seat: seat, Outcome: outcome, Fault: fault, Paid: paid}
	}
	for limit := game.MoveLimit(g); !game.Over(s); {
		if len(record.Moves) >= limit {
			return end(game.Drawn, nil)
		}
		mover := b
		if s.Turn() == seat {
			mover = a
		}
		m, err := game.Ask(mover, s, dice)
		if err != nil {
			return end(game.WinFor(s.Turn().Other()), err)
		}
		next, reward := game.Advance(s, m, dice)
		s, paid = next, paid+reward
		record.Add(m, s)
	}
	return end(s.Outcome(), nil)
}

// Match plays a [Series] of a against b, with openings [AsNeeded]. It calls each, unless
// that is nil, after every game. If ctx ends, its error comes with the score of the games before.
func Match(ctx context.Context, g game.Game, a, b game.Player, games int, dice game.Dice, each func(Result)) (Score, error) {
	var score Score
	series := Series{Game: g, Games: games, Begin: AsNeeded, Dice: dice}
	err := series.Play(ctx, [][2]game.Player{{a, b}}, func(_ int, r Result) error {
		if score.Add(r); each != nil {
			each(r)
		}
		return nil
	})
	return score, err
}
