package qlearn_test

import (
	"math"
	"slices"
	"testing"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/engine/search"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func trained(t testing.TB, s qlearn.Settings, episodes int, dice game.Dice) *qlearn.Agent {
	t.Helper()
	a := must(qlearn.New(tictactoe.Game{}, s))
	if err := a.Train(episodes, dice); err != nil {
		t.Fatal(err)
	}
	return a
}

func verdict(t testing.TB, a *qlearn.Agent) audit.Verdict {
	return must(audit.Run(t.Context(), a.Game(), a.Policy()))
}

func TestClassicAfter5000GamesIsTheOriginalAndCanBeBeaten(t *testing.T) {
	const seeds = 20
	states := 0
	for seed := range uint64(seeds) {
		a := trained(t, qlearn.Classic(), 5000, game.NewDice(seed, 0))
		states += a.States()
		if math.Abs(a.Epsilon()-0.2231) > 0.00005 {
			t.Errorf("seed %d: epsilon is %v", seed, a.Epsilon())
		}
		if v := verdict(t, a); !v.Beaten() || !v.Proven() {
			t.Errorf("seed %d: the audit does not refute it", seed)
		}
	}
	t.Logf("mean states: %d", states/seeds)
	if mean := states / seeds; mean < 3690 || mean > 3850 { // single runs of the original spread by ±100
		t.Errorf("it knows %d states on average, want about 3,770", mean)
	}
}

func TestFastIsUnbeatableAfter700GamesAlwaysAndAfter400Mostly(t *testing.T) {
	early := 0
	for seed := range uint64(100) {
		dice := game.NewDice(seed, 0)
		a := trained(t, qlearn.Fast(), 400, dice)
		if verdict(t, a).Unbeatable() {
			early++
		}
		if err := a.Train(300, dice); err != nil || !verdict(t, a).Unbeatable() {
			t.Errorf("seed %d: not unbeatable after 700 games (%v)", seed, err)
		}
	}
	t.Logf("unbeatable after 400 games: %d of 100", early)
	if early < 50 {
		t.Errorf("only %d of 100 seeds are unbeatable after 400 games", early)
	}
}

func TestFastEndsUpOptimalEverywhere(t *testing.T) {
	policy := trained(t, qlearn.Fast(), 1500, game.NewDice(1, 0)).Policy()
	var perfect search.Minimax
	for _, s := range must(game.Positions(tictactoe.Game{}, 6000)) {
		best := must(perfect.Choices(s))
		for _, m := range policy(s) {
			if !slices.Contains(best, m) {
				t.Fatalf("in %s it may play %d; the best moves are %v", s, m, best)
			}
		}
	}
}

func TestEachIngredientShortensTheWayToUnbeatable(t *testing.T) {
	if testing.Short() {
		t.Skip("a long test: scripts/test.sh --all runs it")
	}
	s := qlearn.Classic()
	ingredients := []func(){
		func() { s.Negamax, s.Draw = true, 0 },
		func() { s.Symmetry, s.Alpha, s.Decay = true, 1, 1 },
		func() { s.LeastTried = true },
		func() { s.Sweep = true },
	}
	previous := 200_000
	for i, add := range ingredients {
		add()
		var needed []int
		for seed := range uint64(5) {
			dice := game.NewDice(seed, 0)
			a := trained(t, s, 100, dice)
			for a.Episodes() < 200_000 && !verdict(t, a).Unbeatable() {
				if err := a.Train(a.Episodes()/10, dice); err != nil {
					t.Fatal(err)
				}
			}
			needed = append(needed, a.Episodes())
		}
		slices.Sort(needed)
		t.Logf("ingredient %d: %v", i+1, needed)
		if needed[2] >= previous {
			t.Errorf("ingredient %d: median %d games, no fewer than %d without it", i+1, needed[2], previous)
		}
		previous = needed[2]
	}
}
