package cli

import (
	"context"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/chess"
	"github.com/samuel/samuel/engine/search"
)

// A searcher is a built-in player whose move may take hours, and which knows nothing of Ctrl-C.
// When ctx ends, its search is left to itself for the moment that the process has left.
type searcher struct {
	ctx    context.Context
	player game.Player
}

// interruptible returns p as a searcher, if it is one.
func interruptible(ctx context.Context, p game.Player) game.Player {
	switch p.(type) {
	case search.Player, search.MonteCarlo, *chess.Engine:
		return searcher{ctx, p}
	}
	return p
}

func (s searcher) Move(state game.State, dice game.Dice) (game.Move, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	var (
		move     game.Move
		err      error
		panicked any
	)
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer func() { panicked = recover() }()
		move, err = s.player.Move(state, dice)
	}()
	select {
	case <-s.ctx.Done():
		return 0, s.ctx.Err()
	case <-done:
	}
	if panicked != nil {
		panic(panicked) // an audit's dice stop a player in this way
	}
	return move, err
}

// NewGame passes on what a series tells an [arena.Forgetful].
func (s searcher) NewGame() error {
	if forgetful, ok := s.player.(arena.Forgetful); ok {
		return forgetful.NewGame()
	}
	return nil
}
