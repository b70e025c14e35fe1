package neural

import (
	"math"
	"slices"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/internal/input"
)

func trained(c Config, jobs int, seed uint64, batch []*feature.Example, steps int) *Trainer {
	trainer := NewTrainer(stirred(c), jobs, seed)
	for range steps {
		trainer.Step(batch, 0.003)
	}
	return trainer
}

func TestTheLossIsTheCrossEntropyOfWhatTheEvaluatorSays(t *testing.T) {
	net, batch := stirred(small), examples(60)
	var want, count Loss
	for _, e := range batch {
		out := evaluate(net, e.Position)[0]
		if e.Result != 0 {
			wins, said := float64(1+e.Value)/2, (1+float64(out.Value))/2
			want.Value -= wins*math.Log(said) + (1-wins)*math.Log(1-said)
			count.Value++
		}
		for a, share := range e.Policy {
			if share > 0 {
				want.Policy -= float64(share) * math.Log(float64(out.Policy[a]))
				count.Policy += float64(share)
			}
		}
	}
	trainer := NewTrainer(net, 2, 1)
	trainer.TagDropout = 0
	if got := trainer.Step(batch, 0.01); math.Abs(got.Value-want.Value/count.Value) > 1e-3 || math.Abs(got.Policy-want.Policy/count.Policy) > 1e-4 {
		t.Errorf("the loss is %v, want %v over %v", got, want, count)
	}
}

func TestANetLearnsASmallBatchByHeart(t *testing.T) {
	batch := examples(24)
	net := trained(small, 2, 1, batch, 400).Net()
	for i, e := range batch {
		out := evaluate(net, e.Position)[0]
		if e.Result != 0 && math.Abs(float64(out.Value-e.Value)) > 0.2 {
			t.Errorf("example %d is worth %v, and the net says %v", i, e.Value, out.Value)
		}
		for a, share := range e.Policy {
			if out.Policy[a] < share-0.2 {
				t.Errorf("example %d has the policy %v, and the net says %v", i, e.Policy, out.Policy)
			}
		}
	}
}

func TestTrainingRepeatsExactlyAndJobsChangeOnlyTheRounding(t *testing.T) {
	batch := examples(100)
	first := trained(small, 3, 1, batch, 3).net.weights
	if !slices.Equal(first, trained(small, 3, 1, batch, 3).net.weights) {
		t.Error("the same run gave other weights")
	}
	if slices.Equal(first, trained(small, 3, 2, batch, 3).net.weights) {
		t.Error("another seed gave the same weights")
	}
	_, one := trained(small, 1, 1, nil, 0).gradient(batch)
	_, many := trained(small, 64, 1, nil, 0).gradient(batch)
	if !slices.EqualFunc(one, many, near) {
		t.Error("one job and many disagree on the gradient")
	}
}

func TestExamplesWithoutLabelsTeachNothing(t *testing.T) {
	batch := examples(20)
	for _, e := range batch {
		e.Result, e.Policy = 0, actions{}
	}
	trainer := NewTrainer(stirred(small), 2, 1)
	if trainer.Step(batch, 0.01) != (Loss{}) || trainer.Step(nil, 0.01) != (Loss{}) || trainer.Steps() != 0 ||
		!slices.Equal(trainer.net.weights, stirred(small).weights) {
		t.Error("there was a loss, or the net changed")
	}
}

func TestTagDropoutHidesTags(t *testing.T) {
	for chance, hidden := range map[float32]bool{0: false, 1: true} {
		trainer := NewTrainer(stirred(small), 1, 1)
		trainer.TagDropout = chance
		_, grads := trainer.gradient(examples(20))
		named := grads[small.Width : input.Tags*small.Width]
		if learns := slices.Max(named) > 0; learns == hidden {
			t.Errorf("with a chance of %v, the tags learn: %v", chance, learns)
		}
	}
}

func TestTheOriginalSizeTrains(t *testing.T) {
	net, batch := New(Config{256, 3, 8}, 1), examples(8)
	trainer := NewTrainer(net, 0, 1)
	before := trainer.Step(batch, 1e-4)
	if after := trainer.Step(batch, 1e-4); !(after.Value < before.Value && after.Policy < before.Policy) {
		t.Errorf("the loss went from %v to %v", before, after)
	}
}
