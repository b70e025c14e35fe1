package neural

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/internal/input"
	"github.com/samuel/samuel/engine/pokemon/team"
)

var small = Config{Width: 16, Blocks: 2, Heads: 2}

// states returns n unfinished states, in order, from games of random play.
func states(n int) (all []battle.State) {
	random := rand.New(rand.NewPCG(1, 2))
	sim := battle.Simulator{Dice: battle.Fair(random)}
	for len(all) < n {
		s := battle.New([2]dex.Team{team.Compose(random), team.Compose(random)})
		for s.Phase != battle.Over && len(all) < n {
			all = append(all, s)
			var actions [2]battle.Action
			for side := range actions {
				if legal := s.Legal(side); legal != 0 {
					actions[side] = legal.Nth(random.IntN(legal.Count()))
				}
			}
			sim.Play(&s, actions)
		}
	}
	return all
}

func positions(n int) (all []feature.Position) {
	for i, s := range states(n) {
		all = append(all, feature.Of(&s, i%2))
	}
	return all
}

// examples labels positions at random, and leaves some without a value or a policy.
func examples(n int) (all []*feature.Example) {
	random := rand.New(rand.NewPCG(3, 4))
	for i, p := range positions(n) {
		e := &feature.Example{Position: p, Value: 2*random.Float32() - 1, Result: int8((i+2)%3 - 1)}
		for k := 0; k < 2 && p.Legal != 0 && i%5 != 4; k++ {
			e.Policy[p.Legal.Nth(random.IntN(p.Legal.Count()))] += 0.5
		}
		all = append(all, e)
	}
	return all
}

// stirred returns a net with no silent layer, so that every weight matters.
func stirred(c Config) *Net {
	net, random := New(c, 1), rand.New(rand.NewPCG(5, 6))
	for i := range net.weights {
		net.weights[i] += float32(random.NormFloat64() * 0.4 / math.Sqrt(float64(c.Width)))
	}
	return net
}

func evaluate(net *Net, all ...feature.Position) []Output {
	out := make([]Output, len(all))
	net.Evaluator().Evaluate(all, out)
	return out
}

func near(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-4 }

func TestANewNetAgreesWithTheRulesAndHasNoFavourite(t *testing.T) {
	all := positions(100)
	for i, out := range evaluate(New(small, 1), all...) {
		if want := float32(math.Tanh(float64(all[i].Lead))); !near(out.Value, want) {
			t.Fatalf("position %d is worth %v, and %v to the rules", i, out.Value, want)
		}
		for a, share := range out.Policy {
			if legal := all[i].Legal; legal.Has(battle.Action(a)) && !near(share, 1/float32(legal.Count())) || !legal.Has(battle.Action(a)) && share != 0 {
				t.Fatalf("position %d allows %014b and has the policy %v", i, legal, out.Policy)
			}
		}
	}
}

func TestABatchGivesWhatSingleCallsGive(t *testing.T) {
	all := positions(70)
	for _, c := range []Config{{32, 1, 2}, {48, 2, 4}, {15, 1, 3}, {256, 3, 8}} {
		net := stirred(c)
		single, out := net.Evaluator(), make([]Output, 1)
		for i, want := range evaluate(net, all...) {
			if single.Evaluate(all[i:i+1], out); out[0] != want {
				t.Fatalf("%v, position %d: alone %v, in a batch %v", c, i, out[0], want)
			}
		}
	}
}

func TestAWarmEvaluatorAllocatesNothing(t *testing.T) {
	all, out, e := positions(70), make([]Output, 70), stirred(small).Evaluator()
	if n := testing.AllocsPerRun(3, func() { e.Evaluate(all, out); e.Evaluate(all[:1], out); e.Attention(&all[3]) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// The weights are checked a stretch at a time, along the gradient's own direction in that stretch,
// which lifts the difference well above float32's rounding.
func TestTheGradientAgreesWithFiniteDifferences(t *testing.T) {
	net, batch := stirred(small), examples(20)
	trainer := NewTrainer(net, 2, 1)
	trainer.PolicyWeight = 0.7
	_, grads := trainer.gradient(batch)
	grads, weights := slices.Clone(grads), slices.Clone(net.weights)
	embeddings := input.Tags * small.Width
	for start, end := 0, embeddings; start < len(grads); start, end = end, min(end+128, len(grads)) {
		var length float64
		for _, g := range grads[start:end] {
			length = math.Hypot(length, float64(g))
		}
		lossAt := func(step float64) float64 {
			for i := start; i < end; i++ {
				direction := 0.1 // a gradient of zero is a claim too
				if length > 0 {
					direction = float64(grads[i]) / length
				}
				net.weights[i] = weights[i] + float32(step*direction)
			}
			loss, _ := trainer.gradient(batch)
			copy(net.weights, weights)
			return loss.Value + 0.7*loss.Policy
		}
		const step = 1e-3
		if slope := (lossAt(step) - lossAt(-step)) / (2 * step); math.Abs(slope-length) > 0.03*length+1e-4 {
			t.Errorf("weights %d to %d: the slope is %.5f and the gradient says %.5f", start, end, slope, length)
		}
	}
}

func TestALegalActionWithNoTokenScoresZero(t *testing.T) {
	s := states(2)[1]
	first, second := (int(s.Sides[0].Active.Slot)+1)%6, (int(s.Sides[0].Active.Slot)+2)%6
	s.Sides[0].Team[first].HP, s.Sides[0].Team[second].HP = 0, 0
	revival := feature.Of(&s, 0)
	revival.Legal = battle.Mask(0).With(battle.SwitchTo(first)).With(battle.SwitchTo(second))
	waiting := revival
	waiting.Legal = 0
	out := evaluate(stirred(small), revival, waiting, feature.Position{})
	if out[0].Policy[battle.SwitchTo(first)] != 0.5 || out[0].Policy[battle.SwitchTo(second)] != 0.5 {
		t.Errorf("the choice between two fainted Pokémon is %v", out[0].Policy)
	}
	if out[1] != (Output{Value: out[0].Value}) {
		t.Errorf("with nothing to choose it says %v, and else %v", out[1], out[0].Value)
	}
	if !(math.Abs(float64(out[2].Value)) <= 1) {
		t.Errorf("an empty position is worth %v", out[2].Value)
	}
}

func TestGoroutinesShareANet(t *testing.T) {
	net, all := stirred(small), positions(50)
	want := evaluate(net, all...)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if !slices.Equal(evaluate(net, all...), want) {
				t.Error("a goroutine got other answers")
			}
		})
	}
	group.Wait()
}

func TestImpossibleSizesAreRefused(t *testing.T) {
	for _, c := range []Config{{}, {32, 0, 2}, {32, 1, 0}, {32, 1, 5}, {-32, 1, 2}, {MaxWidth + 1, 1, 1}, {32, MaxBlocks + 1, 2}} {
		if refused, ok := errors.AsType[*ConfigError](c.Check()); !ok || !strings.Contains(refused.Error(), c.String()) {
			t.Errorf("%v: %v", c, c.Check())
		}
	}
}
