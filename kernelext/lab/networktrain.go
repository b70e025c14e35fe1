package lab

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/learn"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

const (
	maxSteps = 100_000
	// A step learns from stepExamples positions, at no more than stepRate.
	stepExamples, stepRate = 64, 2e-3
	// A training measures the loss trainingPoints times, and a curve keeps maxPoints of those.
	trainingPoints, maxPoints = 15, 200
	// maxMeasured is how many positions a point of a curve is measured on.
	maxMeasured = 1500
)

// Train teaches the net from an archive's battles, for so many steps. A live curve shows its loss, which is how
// wrong it still is. If you stop it, the net keeps the steps taken so far.
func (n Network) Train(a Archive, steps int) {
	n.mustBeOwn()
	within(steps, 1, maxSteps, "network.range.steps")
	b := n.brain()
	training, heldOut := a.split()
	if len(heldOut) == 0 {
		refuse("network.archive.few", a.name, heldOutEvery)
	}
	seen, unseen := spread(training, maxMeasured), spread(heldOut, maxMeasured)
	panel, d, goal := newPanel(), game.NewDice(seed(), 0), b.trainer.Steps()+steps
	batch, every := make([]*feature.Example, stepExamples), (steps+trainingPoints-1)/trainingPoints
	must(train(n.id(), func() { n.keep(b) }, func(pause func()) error {
		for step := range steps {
			pause()
			if step%every == 0 {
				if b.measure(seen, unseen); watched() {
					host.Current().Clock.Sleep(frameTime - panel.age())
					panel.show(painter().Losses(n.name, b.curve, goal), true)
				}
			}
			for i := range batch {
				batch[i] = &training[d.IntN(len(training))]
			}
			// The last third slows down, so that the net does not end on a stumble.
			b.trainer.Step(batch, stepRate*min(1, 3*float32(steps-step)/float32(steps)))
		}
		b.measure(seen, unseen)
		b.curve = spread(b.curve, maxPoints)
		return nil
	}))
	panel.show(painter().Losses(n.name, b.curve, 0), false)
}

// measure adds a point to the curve. The rules are taken at their word, which is where a new net starts.
func (b *brain) measure(seen, unseen []feature.Example) {
	net, rules := b.trainer.Net(), learn.Calibration{1: 2}
	b.curve = append(b.curve, view.LossPoint{Step: b.trainer.Steps(), Training: learn.Measure(net, rules, seen), HeldOut: learn.Measure(net, rules, unseen)})
}

// spread returns at most so many of a list, evenly spaced from its first to its last.
func spread[T any](all []T, most int) []T {
	if len(all) <= most {
		return all
	}
	some := make([]T, most)
	for i := range some {
		some[i] = all[i*(len(all)-1)/(most-1)]
	}
	return some
}
