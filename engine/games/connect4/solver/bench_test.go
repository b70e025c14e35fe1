package solver

import "testing"

// BenchmarkSets reports the means for a position, which include emptying the table.
func BenchmarkSets(b *testing.B) {
	for _, set := range sets {
		b.Run(set, func(b *testing.B) {
			cases := readSet(b, set)
			if set == "L1_R2" {
				cases = cases[:100]
			}
			var nodes float64
			for b.Loop() {
				nodes = float64(solveAll(b, cases))
			}
			n := float64(len(cases))
			b.ReportMetric(nodes/n, "nodes/position")
			b.ReportMetric(1e6*b.Elapsed().Seconds()/float64(b.N)/n, "µs/position")
		})
	}
}
