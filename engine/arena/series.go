package arena

import (
	"cmp"
	"context"
	"errors"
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
// each the games in order, numbered from 1, one at a time. When ctx ends, each still gets those that
// were finished. After an error from each, which Play returns, it gets no more.
func (s Series) Play(ctx context.Context, tables [][2]game.Player, each func(number int, r Result) error) error {
	if err := game.CheckRange("games", s.Games, 1, MaxGames); err != nil {
		return err
	}
	if len(tables) == 0 {
		return errors.New("a series needs a table to be played at")
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s.Openings = s.shuffled()
	d := desk{games: s.Games, finished: map[int]Result{}, each: each, stop: stop}
	var playing sync.WaitGroup
	for _, table := range tables {
		playing.Go(func() {
			for i, ok := d.begin(); ok && ctx.Err() == nil; i, ok = d.begin() {
				// A fault after the end of ctx means that the game was stopped, not forfeited.
				if r := s.playGame(ctx, table, i); r.Fault == nil || ctx.Err() == nil {
					d.finish(i, r)
				}
			}
		})
	}
	playing.Wait()
	for _, i := range slices.Sorted(maps.Keys(d.finished)) {
		d.hand(i)
	}
	return cmp.Or(d.err, context.Cause(ctx))
}

// A desk deals the games of a series out to the tables, and puts their results back in order.
type desk struct {
	mutex                sync.Mutex
	games, begun, handed int
	// finished holds the games that wait for an earlier one.
	finished map[int]Result
	each     func(number int, r Result) error
	err      error
	stop     func()
}

// begin returns the index of the next game, if one is left.
func (d *desk) begin() (int, bool) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.begun++
	return d.begun - 1, d.begun <= d.games
}

func (d *desk) finish(i int, r Result) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	for d.finished[i] = r; d.finished[d.handed].States != nil; d.handed++ {
		d.hand(d.handed)
	}
}

func (d *desk) hand(i int) {
	if d.err == nil {
		d.err = d.each(i+1, d.finished[i])
	}
	if d.err != nil {
		d.stop()
	}
	delete(d.finished, i)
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
