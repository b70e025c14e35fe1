// Package league plays a round robin of students' scripts. It uses only the
// standard library, because lab imports it.
//
// The same entries and seed give the same table on any machine. Each entry meets
// its opponents in a fixed order, one at a time, and each pairing has dice of
// its own, so it does not matter which of two unrelated pairings ends first.
package league

import (
	"cmp"
	"context"
	"errors"
	"hash/fnv"
	"runtime"
	"slices"
	"sync"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const (
	// MaxEntries is the limit of a league.
	MaxEntries = 200
	// maxGames is the limit of one pairing.
	maxGames = 10_000
	// Strikes is how often an entry may exhaust a budget before it forfeits the rest unplayed.
	Strikes = 3
)

// Options say how a league is played.
type Options struct {
	// Games is how many each pair plays. It is even, so that both start as often.
	Games int
	Seed  uint64
	// FromStart denies openings to the pairs that would repeat their games.
	FromStart bool
	// Parallel is how many pairings are played at once. Zero means one for each core.
	Parallel int
	// Start starts the entries' workers.
	Start host.Starter
	// Progress, if not nil, is called on the caller's goroutine after each pairing.
	Progress func(done, total int)
}

// Run plays every entry against every other. An entry's fault is part of the
// table; an error means that the league itself could not be played.
func Run(ctx context.Context, g game.Game, entries []Entry, o Options) (*Table, error) {
	switch {
	case g.Players() != 2:
		return nil, message.Refusal("league.alone")
	case o.Games < 2 || o.Games > maxGames || o.Games%2 != 0:
		return nil, message.Refusal("league.games", o.Games, maxGames)
	case len(entries) < 2 || len(entries) > MaxEntries:
		return nil, message.Refusal("league.entries", len(entries), MaxEntries)
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	entries = distinct(entries)
	players := make([]*player, len(entries))
	for i, e := range entries {
		players[i] = newPlayer(worker.Options{Context: ctx, Start: o.Start}, e, i < resident(), maxMemo/len(entries))
		defer players[i].rest()
	}
	pairs := schedule(len(players))
	each(ctx, pairs, o, func(p pair) {
		if err := meet(ctx, g, players[p[0]], players[p[1]], o); err != nil {
			cancel(err)
		}
	})
	if err := context.Cause(ctx); err != nil {
		return nil, err
	}
	return tableOf(players, o), nil
}

// A pair is two entries, by their places in the list.
type pair [2]int

// schedule lists every pair of n entries, in rounds in which nobody plays twice:
// one entry stays where it is while the others turn around it.
func schedule(n int) []pair {
	var pairs []pair
	turning := n + n%2 - 1
	for round := range turning {
		if turning < n {
			pairs = append(pairs, pair{round, turning})
		}
		for i := 1; i <= turning/2; i++ {
			a, b := (round+i)%turning, (round-i+turning)%turning
			pairs = append(pairs, pair{min(a, b), max(a, b)})
		}
	}
	return pairs
}

// each calls play for every pair, as soon as the earlier pairs of both its entries are over.
// If play panics, as a game's own rules may, so does each.
func each(ctx context.Context, pairs []pair, o Options, play func(pair)) {
	queues := map[int][]pair{}
	for _, p := range pairs {
		queues[p[0]], queues[p[1]] = append(queues[p[0]], p), append(queues[p[1]], p)
	}
	isNext := func(p pair) bool { return queues[p[0]][0] == p && queues[p[1]][0] == p }
	ready := slices.DeleteFunc(slices.Clone(pairs), func(p pair) bool { return !isNext(p) })
	type ending struct {
		pair
		panicked any
	}
	parallel := cmp.Or(o.Parallel, runtime.GOMAXPROCS(0))
	ended := make(chan ending, parallel)
	var group sync.WaitGroup
	defer group.Wait()
	for done, running := 0, 0; done < len(pairs) && ctx.Err() == nil; running-- {
		for ; running < parallel && len(ready) > 0; running, ready = running+1, ready[1:] {
			p := ready[0]
			group.Go(func() {
				defer func() { ended <- ending{p, recover()} }()
				play(p)
			})
		}
		e := <-ended
		if e.panicked != nil {
			panic(e.panicked)
		}
		for _, entry := range e.pair {
			if queues[entry] = queues[entry][1:]; len(queues[entry]) > 0 && isNext(queues[entry][0]) {
				ready = append(ready, queues[entry][0])
			}
		}
		if done++; o.Progress != nil {
			o.Progress(done, len(pairs))
		}
	}
}

// meet plays one pairing. Its dice come from the names, so a late entry does not change the others' luck.
func meet(ctx context.Context, g game.Game, a, b *player, o Options) error {
	names := fnv.New64a()
	names.Write([]byte(a.Name + "\x00" + b.Name))
	dice := game.NewDice(o.Seed, names.Sum64())
	for _, p := range []*player{a, b} {
		if err := p.arrive(dice.Uint64()); err != nil {
			return err
		}
		defer p.leave()
	}
	series, played := arena.Series{Game: g, Games: o.Games, Begin: arena.AsNeeded, Dice: dice}, 0
	if o.FromStart {
		series.Begin = arena.FromStart
	}
	if !a.Out() && !b.Out() {
		err := series.Play(ctx, [][2]game.Player{{a, b}}, func(number int, r arena.Result) error {
			played = number
			return count(a, b, r)
		})
		if err != nil && !errors.Is(err, errOut) {
			return err
		}
	}
	for range o.Games - played {
		a.walkover(b)
		b.walkover(a)
	}
	return nil
}

// errOut ends the play of a pairing.
var errOut = errors.New("an entry is out")

// count enters one of a's games against b in both their standings.
func count(a, b *player, r arena.Result) error {
	if r.Fault != nil && !ownFault(r.Fault) {
		return r.Fault
	}
	a.count(b.Name, r)
	r.Seat = r.Seat.Other()
	if b.count(a.Name, r); a.Out() || b.Out() {
		return errOut
	}
	return nil
}
