package showdown_test

import (
	_ "embed"
	"math/rand/v2"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown/showdowntest"
)

//go:embed testdata/restore.cjs
var restoreScript string

// BenchmarkRestoreAndPlay goes back to the first turn of one of 64 battles, and has both sides use their first move.
func BenchmarkRestoreAndPlay(b *testing.B) {
	peer, err := showdowntest.Need(b).Run(b.Context(), restoreScript)
	if err != nil {
		b.Fatal(err)
	}
	defer peer.Close()
	ask := func(b *testing.B, key string, value any) {
		if err := peer.Ask(map[string]any{key: value}, nil); err != nil {
			b.Fatal(err)
		}
	}
	rng := rand.New(rand.NewPCG(1, 2))
	sim := battle.Simulator{Dice: battle.Fair(rng)}
	var positions [64]battle.State
	for i := range positions {
		teams := [2]dex.Team{team.Compose(rng), team.Compose(rng)}
		positions[i] = battle.New(teams)
		sim.Play(&positions[i], [2]battle.Action{battle.SwitchTo(0), battle.SwitchTo(0)})
		ask(b, "teams", []string{team.Pack(teams[0]), team.Pack(teams[1])})
	}
	ask(b, "turns", 1000) // Node compiles what it runs often

	var peerRate float64
	b.Run("showdown", func(b *testing.B) {
		ask(b, "turns", b.N)
		peerRate = float64(b.N) / b.Elapsed().Seconds()
		b.ReportMetric(peerRate, "turns/s")
	})
	b.Run("model", func(b *testing.B) {
		s := new(battle.State)
		for i := 0; b.Loop(); i++ {
			*s = positions[i%len(positions)]
			sim.Play(s, [2]battle.Action{s.Legal(0).Nth(0), s.Legal(1).Nth(0)})
		}
		rate := float64(b.N) / b.Elapsed().Seconds()
		if b.ReportMetric(rate, "turns/s"); peerRate > 0 {
			b.ReportMetric(rate/peerRate, "times-showdown")
		}
	})
}
