package cli

import (
	"context"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

// unlessInterrupted waits for a built-in player's search, which may take hours and knows nothing of Ctrl-C.
// If ctx ends first, the search is left to itself for the moment that the process has left.
func unlessInterrupted[T any](ctx context.Context, think func() (T, error)) (none T, _ error) {
	if err := ctx.Err(); err != nil {
		return none, err
	}
	var (
		choice   T
		err      error
		panicked any
	)
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer func() { panicked = recover() }()
		choice, err = think()
	}()
	select {
	case <-ctx.Done():
		return none, ctx.Err()
	case <-done:
	}
	if panicked != nil {
		panic(panicked) // an audit's dice stop a player in this way
	}
	return choice, err
}

// A searcher is a built-in player that gives up its move when ctx ends.
type searcher struct {
	ctx    context.Context
	player game.Player
}

// interruptible returns p as a searcher, if it is one.
func interruptible(ctx context.Context, p game.Player) game.Player {
	if _, thinks := p.(game.Thinker); thinks {
		return searcher{ctx, p}
	}
	return p
}

func (s searcher) Move(state game.State, dice game.Dice) (game.Move, error) {
	return unlessInterrupted(s.ctx, func() (game.Move, error) { return s.player.Move(state, dice) })
}

// NewGame passes on what a series tells an [arena.Forgetful].
func (s searcher) NewGame() error {
	if forgetful, ok := s.player.(arena.Forgetful); ok {
		return forgetful.NewGame()
	}
	return nil
}

// A searchingBot is the same for Pokémon, as a [match.Fallible].
type searchingBot struct {
	ctx    context.Context
	player match.Player
}

func interruptibleBot(ctx context.Context, enter match.Entrant) match.Entrant {
	return func(seed uint64) (match.Player, error) {
		player, err := enter(seed)
		return searchingBot{ctx, player}, err
	}
}

func (b searchingBot) Choose(v *observe.View) battle.Action {
	action, _ := unlessInterrupted(b.ctx, func() (battle.Action, error) { return b.player.Choose(v), nil }) // Err reports it
	return action
}

func (b searchingBot) Err() error { return b.ctx.Err() }
