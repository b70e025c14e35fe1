package neural

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/internal/input"
)

// reorder moves each Pokémon of a side to the slot slots[i], and each of its moves to the place places[i].
func reorder(side battle.Side, slots, places []int) battle.Side {
	was := side.Team
	for slot, p := range was {
		build := *p.Build
		for place, to := range places {
			build.Moves[to], p.PP[to] = was[slot].Moves[place], was[slot].PP[place]
		}
		p.Build = &build
		side.Team[slots[slot]] = p
	}
	side.Active.Slot, side.DelayedBy = uint8(slots[side.Active.Slot]), 0
	return side
}

func TestReorderingTeamsAndMovesetsReordersThePolicyAndLeavesTheValue(t *testing.T) {
	net, random := stirred(small), rand.New(rand.NewPCG(7, 8))
	compared := 0
	for i, s := range states(400) {
		slots, places, other := random.Perm(6), random.Perm(4), s
		other.Sides[0], other.Sides[1] = reorder(s.Sides[0], slots, places), reorder(s.Sides[1], random.Perm(6), random.Perm(4))
		var moved [battle.ActionCount]battle.Action
		var legal battle.Mask
		for a := range battle.Action(battle.ActionCount) {
			if a.Switches() {
				moved[a] = battle.SwitchTo(slots[a.Place()])
			} else {
				moved[a] = battle.UseMove(places[a.Place()], a.Terastallizes())
			}
			if s.Legal(0).Has(a) {
				legal = legal.With(moved[a])
			}
		}
		if other.Legal(0) != legal {
			continue // Struggle, or a move that the Pokémon is locked into, is always action 0
		}
		compared++
		out := evaluate(net, feature.Of(&s, 0), feature.Of(&other, 0))
		// A feature that is a sum over the foes may round to the next byte in another order.
		const tolerance = 2e-3
		if math.Abs(float64(out[0].Value-out[1].Value)) > tolerance {
			t.Errorf("state %d is worth %v, and %v reordered", i, out[0].Value, out[1].Value)
		}
		for a, to := range moved {
			if math.Abs(float64(out[0].Policy[a]-out[1].Policy[to])) > tolerance {
				t.Errorf("state %d: action %d has %v, and as action %d, %v", i, a, out[0].Policy[a], to, out[1].Policy[to])
			}
		}
	}
	if compared < 350 {
		t.Errorf("only %d states were compared", compared)
	}
}

func TestAttentionIsSharedAmongTheStandingAndFollowsThemToOtherSlots(t *testing.T) {
	e, slots, places := stirred(small).Evaluator(), []int{3, 0, 5, 1, 2, 4}, []int{0, 1, 2, 3}
	for i, s := range states(150) {
		p := feature.Of(&s, 0)
		s.Sides[1] = reorder(s.Sides[1], slots, places)
		a, b := e.Attention(&p), e.Attention(new(feature.Of(&s, 0)))
		for side := range 2 {
			for slot := range 6 {
				for k, shares := range [][6]float32{a.Within[side][slot], a.Across[side][slot]} {
					var sum float32
					for other, share := range shares {
						if sum += share; (share > 0) != (input.Standing(&p.Inputs, side, slot) && input.Standing(&p.Inputs, side^k, other)) {
							t.Fatalf("state %d: slot %d of side %d gives %v to side %d", i, slot, side, shares, side^k)
						}
					}
					if input.Standing(&p.Inputs, side, slot) && !near(sum, 1) {
						t.Fatalf("state %d: the shares %v add up to %v", i, shares, sum)
					}
				}
			}
		}
		for slot, shares := range a.Across[0] {
			for foe, share := range shares {
				if got := b.Across[0][slot][slots[foe]]; math.Abs(float64(got-share)) > 5e-3 {
					t.Fatalf("state %d: slot %d gives %v to a foe, and %v once it has moved", i, slot, share, got)
				}
			}
		}
	}
}
