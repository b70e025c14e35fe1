package battle_test

import (
	"math/rand/v2"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/team"
)

// BenchmarkPlayout plays whole games at random, choices included. The benchmark
// of package showdown times a copy and a turn, beside Showdown doing the same.
func BenchmarkPlayout(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 2))
	sim := &battle.Simulator{Dice: battle.Fair(rng)}
	var starts [64]battle.State
	for i := range starts {
		starts[i] = battle.New([2]dex.Team{team.Compose(rng), team.Compose(rng)})
	}
	turns := 0
	for game := 0; b.Loop(); game++ {
		s := starts[game%len(starts)]
		for s.Phase != battle.Over && s.Turn < 300 {
			sim.Play(&s, randomActions(&s, rng))
		}
		turns += int(s.Turn)
	}
	b.ReportMetric(float64(turns)/b.Elapsed().Seconds(), "turns/s")
}
