package nn

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/gonum"
)

// BenchmarkProduct times the three products of a linear layer on 64 positions of 12 tokens.
// It takes turns with gonum, so that a busy machine slows both. Run it with -cpu 1: gonum uses every core.
func BenchmarkProduct(b *testing.B) {
	const rows = 64 * 12
	random, sgemm := rand.New(rand.NewPCG(1, 1)), gonum.Implementation{}.Sgemm
	for _, n := range []int{32, 64, 256} {
		x, y, w, turned := noise(random, rows*n), noise(random, rows*n), noise(random, n*n), make([]float32, n*n)
		out := make([]float32, rows*n)
		race := func(name string, ours, theirs func()) {
			b.Run(fmt.Sprintf("%s/width=%d", name, n), func(b *testing.B) {
				var spent [2]time.Duration
				for b.Loop() {
					for i, run := range []func(){ours, theirs} {
						start := time.Now()
						run()
						spent[i] += time.Since(start)
					}
				}
				work := 2 * float64(b.N) * float64(rows*n*n) / 1e9
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(work/spent[0].Seconds(), "GFLOPS")
				b.ReportMetric(work/spent[1].Seconds(), "gonum-GFLOPS")
				b.ReportMetric(spent[1].Seconds()/spent[0].Seconds(), "times-gonum")
			})
		}
		race("forward", func() {
			product{rows: rows, inner: n, cols: n, a: x, aRow: n, aCol: 1, b: w}.addTo(out)
		}, func() { sgemm(blas.NoTrans, blas.NoTrans, rows, n, n, 1, x, n, w, n, 1, out, n) })
		race("to-inputs", func() {
			transpose(turned, w, n, n)
			product{rows: rows, inner: n, cols: n, a: y, aRow: n, aCol: 1, b: turned}.addTo(out)
		}, func() { sgemm(blas.NoTrans, blas.Trans, rows, n, n, 1, y, n, w, n, 1, out, n) })
		race("to-weights", func() {
			product{rows: n, inner: rows, cols: n, a: x, aRow: 1, aCol: n, b: y}.addTo(out)
		}, func() { sgemm(blas.Trans, blas.NoTrans, n, n, rows, 1, x, n, y, n, 1, out, n) })
	}
}
