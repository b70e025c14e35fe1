package neural

import (
	"fmt"
	"testing"
)

var sizes = []Config{{32, 1, 2}, {48, 2, 4}, {256, 3, 8}}

func report(b *testing.B, positions int) {
	each := b.Elapsed().Seconds() / float64(b.N*positions)
	b.ReportMetric(1/each, "positions/s")
	b.ReportMetric(each*1e6, "µs/position")
}

func BenchmarkEvaluate(b *testing.B) {
	all, out := positions(256), make([]Output, 256)
	for _, c := range sizes {
		for _, batch := range []int{1, 64} {
			b.Run(fmt.Sprintf("%v/batch=%d", c, batch), func(b *testing.B) {
				e := stirred(c).Evaluator()
				run := func() {
					for i := 0; i < len(all); i += batch {
						e.Evaluate(all[i:i+batch], out)
					}
				}
				run() // to warm it
				for b.Loop() {
					run()
				}
				report(b, len(all))
			})
		}
	}
}

func BenchmarkStep(b *testing.B) {
	batch := examples(512)
	for _, c := range sizes {
		b.Run(c.String(), func(b *testing.B) {
			trainer := NewTrainer(stirred(c), 0, 1)
			trainer.Step(batch[:64], 1e-4) // to warm it
			for b.Loop() {
				trainer.Step(batch, 1e-4)
			}
			report(b, len(batch))
		})
	}
}
