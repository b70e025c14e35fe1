package judge

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/team"
)

// positions visits those of some random battles, each with the battle's first.
func positions(games int, visit func(first, s *battle.State)) {
	rng := rand.New(rand.NewPCG(4, 4))
	sim := &battle.Simulator{Dice: battle.Fair(rng)}
	for range games {
		first := battle.New([2]dex.Team{team.Compose(rng), team.Compose(rng)})
		for s := first; s.Phase != battle.Over; {
			visit(&first, &s)
			var actions [2]battle.Action
			for side := range actions {
				legal := max(s.Legal(side), 1)
				actions[side] = legal.Nth(rng.IntN(legal.Count()))
			}
			sim.Play(&s, actions)
		}
	}
}

func TestRulesFavourNeitherSide(t *testing.T) {
	positions(10, func(_, s *battle.State) {
		if s.Sides[0].Out().HP == 0 && s.Sides[1].Out().HP == 0 {
			return // the two replacements are guessed one after the other
		}
		swapped := *s
		swapped.Sides[0], swapped.Sides[1] = s.Sides[1], s.Sides[0]
		if mine, theirs := evaluate(s), evaluate(&swapped); !(math.Abs(mine+theirs) < 1e-4) || math.Abs(mine) >= 1 {
			t.Fatalf("turn %d is worth %v to one side and %v to the other", s.Turn, mine, theirs)
		}
	})
}

func TestAJudgeThatRemembersAgreesWithAFreshOne(t *testing.T) {
	var kept Judge
	positions(10, func(first, s *battle.State) {
		if s.Phase == battle.Preview {
			kept = Judge{}
			kept.Reset(first)
		}
		var fresh Judge
		fresh.Reset(first)
		if got, want := kept.Evaluate(s), fresh.Evaluate(s); got != want {
			t.Fatalf("turn %d: %v, want %v", s.Turn, got, want)
		}
	})
}

// If this fails, the bot leaves a beaten foe standing and wastes its turns.
func TestFinishingOffAFoeIsAGain(t *testing.T) {
	positions(10, func(_, s *battle.State) {
		if s.Phase != battle.Moving || s.Sides[1].Left() < 2 {
			return
		}
		before, after := *s, *s
		before.Sides[1].Out().HP, after.Sides[1].Out().HP = 1, 0
		if evaluate(&after) <= evaluate(&before) {
			t.Fatalf("turn %d: %v with the foe at 1 HP, and %v without it", s.Turn, evaluate(&before), evaluate(&after))
		}
	})
}

// evaluate judges a position afresh, from -1 to 1 for side 0.
func evaluate(s *battle.State) float64 {
	if s.Phase == battle.Over {
		return float64(1 - 2*s.Winner)
	}
	var j Judge
	j.Reset(s)
	return j.Evaluate(s)
}
