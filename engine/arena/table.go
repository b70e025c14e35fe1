package arena

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/samuel/samuel/engine/game"
)

// A table is where one goroutine plays its share of a series.
type table struct {
	Series
	ctx     context.Context
	players [2]game.Player
	// mayBeProved answers for each player. It is worked out when that player first loses from an opening.
	mayBeProved [2]func() bool
}

func (s Series) newTable(ctx context.Context, players [2]game.Player) table {
	t := table{Series: s, ctx: ctx, players: players}
	for i, p := range players {
		t.mayBeProved[i] = sync.OnceValue(func() bool { return mayBeProved(ctx, s.Game, p) })
	}
	return t
}

// play plays the games of a deal.
//
// An audit proves a player only on the positions that its own moves lead to, so even a drawn
// opening may take it where it has never been. If a player that may have a proof loses from an
// opening, the opening is struck out for both seats, and the games are played from the start.
// Should it lose there too, it has no proof, and the opening stands.
func (t table) play(d deal) []Result {
	results := t.playFrom(d.opening, d)
	if len(d.opening.Moves) == 0 || !provable(t.Game) {
		return results
	}
	var fromStart []Result
	for player := range t.players {
		if !lost(results, player) || !t.mayBeProved[player]() {
			continue
		}
		if fromStart == nil {
			fromStart = t.playFrom(game.NewRecord(t.Game.Start()), d)
		}
		if !lost(fromStart, player) {
			for i := range fromStart {
				fromStart[i].Restarted = true
			}
			return fromStart
		}
	}
	return results
}

// lost reports whether a, who is player 0, or b lost one of the games. A loss on time is not the position's doing.
func lost(results []Result, player int) bool {
	return slices.ContainsFunc(results, func(r Result) bool {
		_, late := errors.AsType[*TimeError](r.Fault)
		return !late && r.Points() == []int{-1, 1}[player]
	})
}

// playFrom returns fewer games than were dealt if the series is stopped.
func (t table) playFrom(opening game.Record, d deal) (results []Result) {
	for i := d.first; i < d.first+d.games; i++ {
		dice := &watchedDice{Dice: t.dice(uint64(i) + 1)}
		a, b := clocked(t.ctx, t.players[0], t.MoveTime), clocked(t.ctx, t.players[1], t.MoveTime)
		r := playOn(t.Game, clone(opening), a, b, game.Side(i%t.Game.Players()), dice)
		if r.Fault != nil && t.ctx.Err() != nil {
			break // stopped, not forfeited
		}
		r.Opening, r.chance = len(opening.Moves), dice.rolled
		results = append(results, r)
	}
	return results
}

// watchedDice note whether anything was left to them.
type watchedDice struct {
	game.Dice
	rolled bool
}

func (d *watchedDice) IntN(n int) int {
	d.rolled = d.rolled || n > 1
	return d.Dice.IntN(n)
}
