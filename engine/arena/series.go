package arena

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
)

// A Beginning says where the games of a [Series] begin.
type Beginning int

const (
	// FromOpenings shuffles the game's [Openings], and plays each twice with the seats swapped.
	FromOpenings Beginning = iota
	// FromStart begins every game at the start.
	FromStart
	// AsNeeded leaves players that vary their games to choose their own first moves. It turns
	// to openings once they prove to have no chance, or to begin their games in only a handful of ways.
	AsNeeded
)

// A Series is a match between players a and b. The seats alternate, and a is first in the first game.
type Series struct {
	Game  game.Game
	Games int
	Begin Beginning
	// Seed gives each game dice of its own, so that games can be played at once.
	Seed uint64
	// Dice, if not nil, serve for all the games instead.
	Dice game.Dice
	// MoveTime, if not 0, makes a player forfeit when a move takes longer than its [Allowance].
	MoveTime time.Duration
}

// Play plays as many games at once as there are tables, each of which has its own a and b. The first
// table plays on the caller's goroutine, and alone if a game may depend on those before it.
//
// It hands each the games in order, numbered from 1, one at a time. When ctx ends, each still gets
// those that were finished. After an error from each, which Play returns, it gets no more.
func (s Series) Play(ctx context.Context, tables [][2]game.Player, each func(number int, r Result) error) error {
	if err := game.CheckRange("games", s.Games, 1, MaxGames); err != nil {
		return err
	}
	if len(tables) == 0 {
		return errors.New("a series needs a table to be played at")
	}
	if s.Game.Players() == 1 {
		s.Begin = FromStart
	}
	unsteady := func(p game.Player) bool { return audit.Suspicion(p) != nil }
	if s.Dice != nil || s.Begin == AsNeeded || slices.ContainsFunc(tables[0][:], unsteady) {
		tables = tables[:1]
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	d := desk{Series: s, finished: map[int]Result{}, ways: map[uint64]bool{}, each: each, stop: stop}
	serve := func(players [2]game.Player) {
		t := s.newTable(ctx, players)
		for ctx.Err() == nil {
			next, ok := d.deal()
			if !ok {
				return
			}
			d.finish(next, t.play(next))
		}
	}
	var others sync.WaitGroup
	for _, players := range tables[1:] {
		others.Go(func() { serve(players) })
	}
	serve(tables[0])
	others.Wait()
	d.clear()
	return cmp.Or(d.err, context.Cause(ctx))
}

// dice returns those of a game, by its number. Number 0 shuffles the openings.
func (s Series) dice(number uint64) game.Dice {
	if s.Dice != nil {
		return s.Dice
	}
	return game.NewDice(s.Seed, number)
}
