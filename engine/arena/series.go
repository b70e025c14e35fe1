package arena

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/samuel/samuel/engine/game"
)

// A Series is a match for two whose games each have their own dice, so that they can be played at once.
type Series struct {
	Game  game.Game
	Games int
	Seed  uint64
	// Openings, if there are any, begin the games. The seed shuffles them, and each is played twice with the seats swapped.
	Openings []game.Record
	// MoveTime, if not 0, makes a player forfeit when a move takes longer than its [Allowance].
	MoveTime time.Duration
}

// Play plays as many games at once as there are tables, each of which has its own a and b. It hands
// each the games in order, numbered from 1. When ctx ends, each still gets those that were finished.
// An error from each ends the series.
func (s Series) Play(ctx context.Context, tables [][2]game.Player, each func(number int, r Result) error) error {
	if err := game.CheckRange("games", s.Games, 1, MaxGames); err != nil {
		return err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	s.Openings = s.shuffled()
	var (
		mutex         sync.Mutex
		begun, handed int
		finished      = map[int]Result{}
		playing       sync.WaitGroup
	)
	hand := func(i int) {
		if err := each(i+1, finished[i]); err != nil {
			stop(err)
		}
		delete(finished, i)
	}
	for _, table := range tables {
		playing.Go(func() {
			mutex.Lock()
			defer mutex.Unlock()
			for begun < s.Games && ctx.Err() == nil {
				i := begun
				begun++
				mutex.Unlock()
				r := s.playGame(ctx, table, i)
				mutex.Lock()
				if r.Fault == nil || ctx.Err() == nil { // otherwise the game was stopped, not forfeited
					finished[i] = r
				}
				for ; finished[handed].States != nil; handed++ {
					hand(handed)
				}
			}
		})
	}
	playing.Wait()
	for _, i := range slices.Sorted(maps.Keys(finished)) {
		hand(i)
	}
	if ctx.Err() == nil {
		return nil
	}
	return context.Cause(ctx)
}

func (s Series) shuffled() []game.Record {
	if len(s.Openings) == 0 {
		return []game.Record{game.NewRecord(s.Game.Start())}
	}
	list := slices.Clone(s.Openings)
	game.NewDice(s.Seed, 0).Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

func (s Series) playGame(ctx context.Context, table [2]game.Player, i int) Result {
	opening := s.Openings[i/2%len(s.Openings)]
	record := game.Record{States: slices.Clone(opening.States), Moves: slices.Clone(opening.Moves)}
	a, b := clocked(ctx, table[0], s.MoveTime), clocked(ctx, table[1], s.MoveTime)
	return playOn(s.Game, record, a, b, game.Side(i%2), game.NewDice(s.Seed, uint64(i)+1))
}
