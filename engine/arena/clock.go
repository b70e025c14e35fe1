package arena

import (
	"context"
	"fmt"
	"time"

	"github.com/samuel/samuel/engine/game"
)

// Allowance is how long a player that was given moveTime may really take: twice
// that and a second, so that a busy machine does not decide a game.
func Allowance(moveTime time.Duration) time.Duration { return 2*moveTime + time.Second }

// A TimeError reports a player that took too long.
type TimeError struct{ Limit time.Duration }

func (e *TimeError) Error() string { return fmt.Sprintf("no answer within %v", e.Limit) }

// Forgetful is a [game.Player] that keeps something from move to move, and drops it between the games of a [Series].
type Forgetful interface {
	// NewGame is called before the player's first move of a game, off the clock. An error forfeits that game.
	NewGame() error
}

// clocked returns p for one game, which it forfeits if ctx ends or a move overruns. A moveTime of 0 sets no clock.
func clocked(ctx context.Context, p game.Player, moveTime time.Duration) game.Player {
	forgetful, mustForget := p.(Forgetful)
	return game.PlayerFunc(func(s game.State, dice game.Dice) (game.Move, error) {
		err := ctx.Err()
		if err == nil && mustForget {
			err, mustForget = forgetful.NewGame(), false
		}
		if err != nil {
			return 0, err
		}
		if moveTime == 0 {
			return p.Move(s, dice)
		}
		start := time.Now()
		m, err := p.Move(s, dice)
		if limit := Allowance(moveTime); err == nil && time.Since(start) > limit {
			err = &TimeError{limit}
		}
		return m, err
	})
}
