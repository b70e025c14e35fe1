package battle_test

import (
	"math/rand/v2"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/team"
)

func randomActions(s *battle.State, rng *rand.Rand) (actions [2]battle.Action) {
	for side := range actions {
		if legal := s.Legal(side); legal != 0 {
			actions[side] = legal.Nth(rng.IntN(legal.Count()))
		}
	}
	return actions
}

func TestRandomBattlesEnd(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	sim := &battle.Simulator{Dice: battle.Fair(rng)}
	for game := range 2000 {
		s := battle.New([2]dex.Team{team.Compose(rng), team.Compose(rng)})
		for s.Phase != battle.Over {
			if s.Turn > 1000 || s.Legal(0)|s.Legal(1) == 0 {
				t.Fatalf("game %d is stuck in turn %d", game, s.Turn)
			}
			sim.Play(&s, randomActions(&s, rng))
		}
		if s.Sides[1-s.Winner].Left() != 0 {
			t.Fatalf("game %d ended with the loser standing", game)
		}
	}
}
