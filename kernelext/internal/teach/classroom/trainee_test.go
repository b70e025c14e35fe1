package classroom

import (
	"testing"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
)

// trainedIn trains a newborn in batches of the given sizes, with one seed.
func trainedIn(t testing.TB, settings qlearn.Settings, seed uint64, batches ...int) *trainee {
	a, err := qlearn.New(rules, settings)
	if err != nil {
		t.Fatal(err)
	}
	learner, dice := &trainee{Agent: a}, game.NewDice(seed, 0)
	for _, games := range batches {
		learner.loss = nil // as at the start of a job
		if err := learner.train(t.Context(), games, 0, dice); err != nil {
			t.Fatal(err)
		}
	}
	return learner
}

func TestTheGameThatMakesAnAgentUnbeatableIsTheAudits(t *testing.T) {
	for seed := range uint64(4) {
		at := trainedIn(t, qlearn.Fast(), seed, 1000).passedAt
		if split := trainedIn(t, qlearn.Fast(), seed, 1, 250, 7, 342, 100).passedAt; split != at || at == 0 {
			t.Fatalf("seed %d: proved at %d in one batch, and at %d in five", seed, at, split)
		}
		for _, games := range []int{at / 2, at - 1, at} {
			v, err := audit.Run(t.Context(), rules, trainedIn(t, qlearn.Fast(), seed, games).Policy())
			if err != nil || v.Unbeatable() != (games == at) {
				t.Errorf("seed %d, proved at %d: after %d games the audit says %v, %v", seed, at, games, v.Unbeatable(), err)
			}
		}
	}
}

func TestAnAgentThatLapsesIsNotCalledUnbeatable(t *testing.T) {
	beatable := trainedIn(t, qlearn.Classic(), 1, 100)
	beatable.passedAt = 50
	l, err := lessonOf(t.Context(), beatable)
	if err != nil || l.status() != "beatable" || l.Lapsed != 50 {
		t.Errorf("got %+v, %v", l.progress, err)
	}
}

// BenchmarkPress is the training behind one press of +10,000.
func BenchmarkPress(b *testing.B) {
	for name, passedAt := range map[string]int{"watched": 0, "unwatched": 1} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				learner := trainedIn(b, qlearn.Classic(), 1)
				learner.passedAt = passedAt
				if err := learner.train(b.Context(), 10_000, pageExams, game.NewDice(1, 0)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
