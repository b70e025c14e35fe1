package checkers

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/search"
)

func TestFeatures(t *testing.T) {
	for position, want := range map[string]Vector{
		Game{}.Start().String(): {},
		"B:W30:B1,K10,19":       {Men: 1, Kings: 1, Centre: 2, Advance: 1, Mobility: 6, Trade: 2 * 20.0 / 24, Chase: -1},
		"W:W22,25:B18":          {Men: 1, Advance: -1, Mobility: 1, Capture: 1, Trade: 21.0 / 24},
		"B:W22,25:B18":          {Men: -1, Advance: 1, Mobility: -1, Threat: 1, Trade: -21.0 / 24},
	} {
		if got := parse(t, position).Features(); got != want {
			t.Errorf("%s: %v, want %v", position, got, want)
		}
	}
}

func TestFeaturesFavourNeitherColour(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := scattered(t)
		turned := Board{turn: b.turn.Other()}
		for n := 1; n <= Squares; n++ {
			if p := b.At(n); p.Symbol != 0 {
				turned.pieces[p.Side.Other()] |= only(Squares + 1 - n)
			}
			if b.crowned(n) {
				turned.kings |= only(Squares + 1 - n)
			}
		}
		if b.Features() != turned.Features() {
			t.Fatalf("%s has %v, and %s has %v", b, b.Features(), turned, turned.Features())
		}
	})
}

// The learner must owe its wins to its weights, and not to looking further than its rival.
func TestPolicyChoosesAsTheTextbookSearchDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, l := scattered(t), Learner{}
		if game.Over(b) {
			return
		}
		for f := range l.Weights {
			l.Weights[f] = float64(rapid.IntRange(-2, 2).Draw(t, "weight"))
		}
		textbook := search.Player{Depth: playDepth, Evaluate: func(s game.State) (float64, error) { return l.Evaluate(s.(Board)), nil }}
		want, err := textbook.Choices(b)
		if got := l.Policy()(b); err != nil || !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Fatalf("%s: %v, want %v (%v)", b, got, want, err)
		}
	})
}

func TestTrainingRepeatsHoweverItIsSplit(t *testing.T) {
	var whole, split, other Learner
	whole.Train(20, game.NewDice(1, 0))
	other.Train(20, game.NewDice(2, 0))
	dice := game.NewDice(1, 0)
	split.Train(7, dice)
	split.Train(13, dice)
	if !reflect.DeepEqual(whole, split) || whole.Weights == other.Weights {
		t.Errorf("seed 1 gave %v and %v, and seed 2 gave %v", whole.Weights, split.Weights, other.Weights)
	}
}

// opened is checkers from a later position.
type opened struct {
	Game
	from game.State
}

func (g opened) Start() game.State { return g.from }

// againstMaterial plays both sides of so many different openings of four random moves against search:4.
func againstMaterial(l *Learner, openings int, dice game.Dice) arena.Score {
	var score arena.Score
	for seen := map[game.State]bool{}; len(seen) < openings; {
		s := Game{}.Start()
		for range 4 {
			s = s.Play(game.Pick(s.Moves(), dice))
		}
		for seat := game.First; seat <= game.Second && !seen[s]; seat++ {
			score.Add(arena.Play(opened{from: s}, l.Policy(), search.Player{Depth: 4}, seat, dice))
		}
		seen[s] = true
	}
	return score
}

func TestAShortTrainingBeatsCountingMaterial(t *testing.T) {
	if testing.Short() {
		t.Skip("a long test: scripts/test.sh --all runs it")
	}
	var l Learner
	if _, high := againstMaterial(&l, 10, game.NewDice(1, 1)).Interval(); high > 0.5 {
		t.Errorf("the newborn may score %.2f", high)
	}
	l.Train(500, game.NewDice(1, 0))
	if low, _ := againstMaterial(&l, 30, game.NewDice(1, 1)).Interval(); low < 0.6 {
		t.Errorf("with %v it may score as little as %.2f", l.Weights, low)
	}
	if len(l.History) > 128 || l.History[len(l.History)-1] != (Moment{500, l.Weights}) {
		t.Errorf("the history has %d moments, and ends with %v", len(l.History), l.History[len(l.History)-1])
	}
}

// BenchmarkAgainstMaterial fails unless the usual training scores 70% over 400 games on each seed.
func BenchmarkAgainstMaterial(b *testing.B) {
	for seed := uint64(1); seed <= 3; seed++ {
		b.Run(fmt.Sprint("seed", seed), func(b *testing.B) {
			for b.Loop() {
				var l Learner
				start := time.Now()
				l.Train(UsualGames, game.NewDice(seed, 0))
				b.ReportMetric(time.Since(start).Seconds(), "training-s")
				score := againstMaterial(&l, 200, game.NewDice(seed, 1))
				low, high := score.Interval()
				b.ReportMetric(100*score.Share(), "%points")
				if b.Logf("%+v, interval %.3f to %.3f", score, low, high); score.Share() < 0.7 {
					b.Error("the score is under 70%")
				}
			}
		})
	}
}

func TestALearnerListsNoMoveAfterADraw(t *testing.T) {
	drawn, err := Game{}.Parse("B:WK32:BK1:H80")
	if err != nil {
		t.Fatal(err)
	}
	if moves := new(Learner).Policy()(drawn); len(moves) > 0 {
		t.Errorf("got %v", moves)
	}
}
