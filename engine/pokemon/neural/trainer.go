package neural

import (
	"math/rand/v2"
	"runtime"
	"sync"

	"github.com/samuel/samuel/engine/nn"
	"github.com/samuel/samuel/engine/pokemon/feature"
)

// A Trainer changes a net, in place, to fit examples. Its fields may be changed between steps.
// The same seed, jobs and batches give the same weights; other jobs change only the rounding.
type Trainer struct {
	// PolicyWeight is how much the policy's loss counts beside the value's. It starts at 1.
	PolicyWeight float32
	// Decay is AdamW's weight decay. It starts at 0.01.
	Decay float32
	// TagDropout is the chance that the name of a species, item, ability or move is hidden in
	// training, so that the net copes with those that it has never seen. It starts at 0.1.
	TagDropout float32

	// clip is the greatest length of a gradient.
	clip    float32
	net     *Net
	adam    *nn.Adam
	seed    uint64
	jobs    int
	workers []*worker
}

// NewTrainer returns a trainer that spreads each step over jobs goroutines, or over every core if jobs is 0.
func NewTrainer(net *Net, jobs int, seed uint64) *Trainer {
	if jobs <= 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	return &Trainer{
		PolicyWeight: 1, Decay: 0.01, TagDropout: 0.1, clip: 1,
		net: net, adam: nn.NewAdam(&net.layers.plan), seed: seed, jobs: jobs,
	}
}

// Net returns the net in training.
func (t *Trainer) Net() *Net { return t.net }

// Steps is how many times the weights have been updated.
func (t *Trainer) Steps() int { return int(t.adam.Steps) }

// Step takes one step of Adam at the given learning rate, and returns the batch's loss before it.
// A batch with no labels, or whose gradient is not finite, changes nothing.
func (t *Trainer) Step(batch []*feature.Example, rate float32) Loss {
	loss, grads := t.gradient(batch)
	if grads != nil {
		t.adam.Step(&t.net.layers.plan, t.net.weights, grads, nn.Update{Rate: rate, Decay: t.Decay, Clip: t.clip})
	}
	return loss
}

// gradient gives each worker a fixed part of the batch and adds their results in order, so timing plays no part.
func (t *Trainer) gradient(batch []*feature.Example) (Loss, []float32) {
	each := shareOfEach(batch)
	if each == (Loss{}) {
		return Loss{}, nil
	}
	jobs := min(t.jobs, (len(batch)+batchSize-1)/batchSize)
	for len(t.workers) < jobs {
		grads := make([]float32, len(t.net.weights))
		t.workers = append(t.workers, &worker{pass: pass{layers: t.net.layers, tape: nn.NewTape(t.net.weights, grads)}, grads: grads})
	}
	var group sync.WaitGroup
	for i, w := range t.workers[:jobs] {
		group.Go(func() { w.work(t, batch, i*len(batch)/jobs, (i+1)*len(batch)/jobs, each) })
	}
	group.Wait()
	loss, grads := t.workers[0].loss, t.workers[0].grads
	for _, w := range t.workers[1:jobs] {
		loss.Value, loss.Policy = loss.Value+w.loss.Value, loss.Policy+w.loss.Policy
		for i, g := range w.grads {
			grads[i] += g
		}
	}
	return loss, grads
}

// A worker finds the loss and the gradient of its part of a batch.
type worker struct {
	pass  pass
	grads []float32
	loss  Loss
}

func (w *worker) work(t *Trainer, batch []*feature.Example, start, end int, each Loss) {
	clear(w.grads)
	w.loss = Loss{}
	for ; start < end; start += batchSize {
		examples := batch[start:min(start+batchSize, end)]
		w.pass.batch.reset()
		for i, e := range examples {
			tags := dropout{chance: t.TagDropout}
			tags.random.Seed(t.seed, t.adam.Steps<<32+uint64(start+i))
			w.pass.batch.add(&e.Position, taught(e), &tags)
		}
		w.pass.forward()
		w.loss.Value += w.pass.valueLoss(examples, each.Value)
		w.loss.Policy += w.pass.policyLoss(examples, each.Policy, t.PolicyWeight)
		w.pass.tape.Backward()
	}
}

// dropout hides tags at random. A nil one hides none.
type dropout struct {
	chance float32
	random rand.PCG
}

func (d *dropout) keep(tag int) int {
	const bits = 24 // as many as a float32 holds
	if d != nil && float32(d.random.Uint64()>>(64-bits)) < d.chance*(1<<bits) {
		return 0
	}
	return tag
}
