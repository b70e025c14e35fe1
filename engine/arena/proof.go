package arena

import (
	"context"
	"slices"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
)

// inquiryPositions is how many positions are tried in each seat before a player gets the benefit of the doubt.
const inquiryPositions = 2000

// provable reports whether an audit could ever find a player of g unbeatable.
func provable(g game.Game) bool {
	hard, ok := g.(game.Unprovable)
	return !ok || !hard.Unprovable()
}

// mayBeProved is false only for a player that no audit would find unbeatable: one that can lose,
// or fail, or that an audit cannot follow. It stops at the first sign of that, and looks at far
// fewer positions than an audit does, so it is also true of some players that can be beaten.
func mayBeProved(ctx context.Context, g game.Game, p game.Player) bool {
	if audit.Suspicion(p) != nil {
		return false
	}
	for _, seat := range []game.Side{game.Second, game.First} {
		seen := map[game.State]bool{}
		var flawed func(game.State) bool
		flawed = func(s game.State) bool {
			if game.Over(s) {
				return s.Outcome().For(seat) < 0
			}
			if seen[s] || len(seen) == inquiryPositions || ctx.Err() != nil {
				return false
			}
			seen[s] = true
			moves := s.Moves()
			if s.Turn() == seat {
				var err error
				if moves, err = audit.Choices(p, s); err != nil {
					return true
				}
			}
			return slices.ContainsFunc(moves, func(m game.Move) bool { return flawed(s.Play(m)) })
		}
		if flawed(g.Start()) {
			return false
		}
	}
	return true
}
