// Package control holds the fixed opponents that a bot is measured against. They decide as the
// baseline players of poke-env 0.16 do, quirks included, so that a win rate here can be set beside
// one published elsewhere. To improve one is to spoil it.
package control

import (
	"iter"
	"math"
	"math/rand/v2"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

// Random returns a player to whom every legal action is as good as any other.
func Random(seed uint64) match.Player {
	rng := rand.New(rand.NewPCG(seed, 0))
	return match.PlayerFunc(func(v *observe.View) battle.Action { return v.Legal.Nth(rng.IntN(v.Legal.Count())) })
}

// MaxPower returns a player that uses its move of highest base power. It switches only
// when it must, and then at random.
func MaxPower(seed uint64) match.Player {
	random := Random(seed)
	return match.PlayerFunc(func(v *observe.View) battle.Action {
		if v.Legal&battle.PlainMoves == 0 {
			return random.Choose(v)
		}
		return bestMove(v, func(m *dex.Move) float64 { return float64(m.Power) })
	})
}

// moves yields the legal moves in order, without Tera.
func moves(v *observe.View) iter.Seq2[battle.Action, *dex.Move] {
	return func(yield func(battle.Action, *dex.Move) bool) {
		for a := range (v.Legal & battle.PlainMoves).All() {
			if !yield(a, v.Sides[observe.Me].Moves()[a.Place()].ID.Data()) {
				return
			}
		}
	}
}

// bestMove returns the first of the legal moves that score highest.
func bestMove(v *observe.View, score func(*dex.Move) float64) (best battle.Action) {
	highest := math.Inf(-1)
	for a, move := range moves(v) {
		if s := score(move); s > highest {
			best, highest = a, s
		}
	}
	return best
}
