package battle_test

import (
	"fmt"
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

func factoryBattle(rng *rand.Rand) battle.State {
	tiers := []string{"Uber", "OU", "UU", "RU", "NU", "PU"}
	return battle.New([2]dex.Team{team.Compose(rng, tiers...), team.Compose(rng, tiers...)})
}

// flaw says what is impossible about a state, if anything is.
func flaw(s *battle.State) string {
	if (s.Legal(0)|s.Legal(1) == 0) != (s.Phase == battle.Over) {
		return fmt.Sprintf("in phase %d the actions are %b and %b", s.Phase, s.Legal(0), s.Legal(1))
	}
	if s.Phase == battle.Over && s.Sides[1-s.Winner].Left() != 0 {
		return "the loser is still standing"
	}
	for n := range s.Sides {
		side := &s.Sides[n]
		if s.Phase == battle.Moving && side.Out().HP == 0 {
			return "a fainted Pokémon is asked to move"
		}
		for _, p := range side.Team[:side.Size] {
			if p.HP < 0 || p.HP > p.Stats[dex.HP] || max(p.PP[0], p.PP[1], p.PP[2], p.PP[3]) > 64 {
				return fmt.Sprintf("%s has %d HP and %v PP", p.Species.Name, p.HP, p.PP)
			}
		}
		for _, stage := range side.Active.Boosts {
			if stage < -6 || stage > 6 {
				return fmt.Sprint("the stages are ", side.Active.Boosts)
			}
		}
	}
	return ""
}

func TestRandomBattlesEnd(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	sim := &battle.Simulator{Dice: battle.Fair(rng)}
	for game := range 1000 {
		for s := factoryBattle(rng); s.Phase != battle.Over; {
			sim.Play(&s, randomActions(&s, rng))
			if why := flaw(&s); why != "" || s.Turn > 1000 {
				t.Fatalf("game %d, turn %d: %s", game, s.Turn, why)
			}
		}
	}
}

// TestAnySetCanBePlayed deals every species, move, item and ability in turn, supported or not, and in any company.
func TestAnySetCanBePlayed(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	species := dex.AllSpecies()
	moves := rng.Perm(dex.MaxMoves)
	dealt := 0
	deal := func() (t dex.Team) {
		for range 1 + rng.IntN(6) {
			dealt++
			set := dex.Set{
				Species: species[dealt%len(species)], Level: 1 + rng.IntN(100), Tera: dex.Type(rng.IntN(int(dex.TypeCount))),
				Item: dex.ItemID(dealt % dex.MaxItems), Ability: dex.AbilityID(dealt % 317),
			}
			for i := 0; i < 1+dealt%4; moves = append(moves[1:], moves[0]) {
				if id := dex.MoveID(moves[0]); id.String() != "" {
					set.Moves[i] = id
					i++
				}
			}
			t = append(t, set)
		}
		return t
	}
	for game := range 3000 {
		sim := &battle.Simulator{Dice: battle.Fair(rng)}
		if game%4 == 0 {
			sim.Log = func(string) {}
		}
		for s := battle.New([2]dex.Team{deal(), deal()}); s.Phase != battle.Over && s.Turn < 60; {
			sim.Play(&s, randomActions(&s, rng))
			if why := flaw(&s); why != "" {
				t.Fatalf("game %d, turn %d: %s", game, s.Turn, why)
			}
			if s.Phase == battle.Moving {
				before, move := s, s.Sides[0].Out().Moves[0]
				if low, high := s.Damage(0, move, false); low < 0 || low > high || s != before {
					t.Fatalf("game %d: %v is said to deal %d to %d, or asking has changed the state", game, move, low, high)
				}
			}
		}
	}
}

func TestACopyIsIndependentAndTheLogChangesNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	playOut := func(s *battle.State, log func(string)) {
		rng := rand.New(rand.NewPCG(7, 8))
		sim := &battle.Simulator{Dice: battle.Fair(rng), Log: log}
		for s.Phase != battle.Over {
			sim.Play(s, randomActions(s, rng))
		}
	}
	for game := range 100 {
		original := factoryBattle(rng)
		before, copied := fmt.Sprint(original, *original.Sides[0].Out().Build), original
		playOut(&copied, nil)
		if fmt.Sprint(original, *original.Sides[0].Out().Build) != before {
			t.Fatalf("game %d: playing a copy changed the original", game)
		}
		if playOut(&original, func(string) {}); original != copied {
			t.Fatalf("game %d: the same dice gave another ending", game)
		}
	}
}

func TestPlayAllocatesNothing(t *testing.T) {
	seed := rand.NewPCG(9, 10)
	rng := rand.New(seed)
	sim := &battle.Simulator{Dice: battle.Fair(rng)}
	starts := []battle.State{begin(t, "Ditto/Imposter//Transform; Blissey", "Garchomp///Outrage")}
	for range 300 {
		starts = append(starts, factoryBattle(rng))
	}
	s := new(battle.State)
	allocations := testing.AllocsPerRun(1, func() {
		seed.Seed(9, 10)
		for i := range starts {
			for *s = starts[i]; s.Phase != battle.Over; {
				sim.Play(s, randomActions(s, rng))
			}
		}
	})
	if allocations != 0 {
		t.Errorf("%d games made %v allocations", len(starts), allocations)
	}
}
