package learn

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/bot"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/neural"
)

func play(t *testing.T, p SelfPlay, seed uint64, first, games int) []feature.Example {
	t.Helper()
	p.Bot = bot.Options{Nodes: 20}
	examples, err := p.Play(t.Context(), seed, first, games, nil)
	if err != nil || len(examples) == 0 {
		t.Fatal(len(examples), err)
	}
	return examples
}

func TestBothSidesOfAGameAreLabelled(t *testing.T) {
	results := map[uint32][]int8{}
	for _, e := range play(t, SelfPlay{Lambda: 1}, 1, 0, 4) {
		results[e.Game] = append(results[e.Game], e.Result)
		var legal float64
		for a := range e.Legal.All() {
			legal += float64(e.Policy[a])
		}
		if math.Abs(legal-1) > 1e-4 || e.Value != float32(e.Result) {
			t.Fatalf("the legal actions have %v of the policy, and the result %d has the value %v", legal, e.Result, e.Value)
		}
	}
	for game, each := range results {
		if sides := slices.Compact(slices.Clone(each)); len(results) != 4 || len(sides) != 2 || sides[0]*sides[1] != -1 || len(each) > 2*mostKept {
			t.Errorf("game %d of %d has the results %v", game, len(results), each)
		}
	}
}

func TestTheWinnerIsTheSideThatEndsAhead(t *testing.T) {
	examples, agree := play(t, SelfPlay{Lambda: 1}, 2, 0, 6), 0
	for i, e := range examples {
		last := i+1 == len(examples) || examples[i+1].Result != e.Result || examples[i+1].Game != e.Game
		if last && e.Lead*float32(e.Result) > 0 {
			agree++
		}
	}
	if agree < 9 {
		t.Errorf("%d of 12 last positions agree with the result", agree)
	}
}

func TestLambdaBlendsTheResultWithTheSearchAndStopsAtAWhim(t *testing.T) {
	got := blended([]note{{value: 0}, {value: 0.4, whimsied: true}, {value: -0.2}, {value: 0.6}}, 1, 0.5)
	if want := []float64{0.2, 0.4, 0.3, 0.8}; !slices.EqualFunc(got, want, near) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestACutGameHasNoValueLabel(t *testing.T) {
	for _, e := range play(t, SelfPlay{maxTurns: 3, Lambda: 0.5}, 1, 0, 2) {
		if e.Result != 0 || e.Value != 0 || slices.Max(e.Policy[:]) == 0 {
			t.Fatalf("the result is %d, the value %v and the policy %v", e.Result, e.Value, e.Policy)
		}
	}
}

func TestAGameDependsOnlyOnTheSeedAndItsNumber(t *testing.T) {
	short := SelfPlay{maxTurns: 8}
	apart := slices.Concat(play(t, short, 5, 0, 1), play(t, short, 5, 1, 3))
	if short.Jobs = 3; !slices.Equal(apart, play(t, short, 5, 0, 4)) {
		t.Error("games differ when they are played together")
	}
	if other := play(t, short, 6, 0, 1)[0]; other.Position == apart[0].Position || other.Game == apart[0].Game {
		t.Error("another seed gives the same game")
	}
}

func TestPlayStopsWhenAsked(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	played := 0
	_, err := SelfPlay{Bot: bot.Options{Nodes: 20}, maxTurns: 2}.Play(ctx, 1, 0, 100, func() { played++; stop() })
	if !errors.Is(err, context.Canceled) || played != 1 {
		t.Errorf("%d games were played: %v", played, err)
	}
}

func TestAnOpenGameLabelsBothSidesAndKnowsWhoIsWinning(t *testing.T) {
	examples, err := SelfPlay{Open: true, Lambda: 0.8, Bot: bot.Options{Net: neural.Shipped()}}.Play(t.Context(), 1, 0, 8, nil)
	if err != nil || len(examples) < 200 {
		t.Fatal(len(examples), err)
	}
	right, won := 0, 0
	for _, e := range examples {
		var legal float64
		for a := range e.Legal.All() {
			legal += float64(e.Policy[a])
		}
		if math.Abs(legal-1) > 1e-3 || e.Value < -1 || e.Value > 1 {
			t.Fatalf("the legal actions have %v of the policy, and the value is %v", legal, e.Value)
		}
		if e.Value*float32(e.Result) > 0 {
			right++
		}
		if e.Result > 0 {
			won++
		}
	}
	if n := len(examples); right*10 < n*7 || won*10 < n*4 || won*10 > n*6 {
		t.Errorf("of %d examples, %d are the winner's and %d lean towards the result", n, won, right)
	}
}

func TestAnAnchorPullsThePolicyTowardsTheShippedNets(t *testing.T) {
	var anchored [2][]feature.Example
	for anchor := range anchored {
		anchored[anchor], _ = SelfPlay{Open: true, Anchor: float64(anchor), Bot: bot.Options{Net: neural.Shipped()}}.Play(t.Context(), 1, 0, 1, nil)
	}
	var apart [2]float64
	for anchor, examples := range anchored {
		for _, e := range examples {
			var out [1]neural.Output
			neural.Shipped().Evaluator().Evaluate([]feature.Position{e.Position}, out[:])
			for a, chance := range e.Policy {
				apart[anchor] += math.Abs(float64(chance-out[0].Policy[a])) / float64(len(examples))
			}
		}
	}
	if apart[0] < 0.05 || apart[1] > 1e-4 {
		t.Errorf("with no anchor and with a whole one, the policies are %v from the shipped net's", apart)
	}
}
