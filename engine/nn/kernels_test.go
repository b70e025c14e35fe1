package nn

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/gonum"
)

func noise(random *rand.Rand, n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = float32(random.NormFloat64())
	}
	return x
}

func agree(t *testing.T, what string, got, want []float32, tolerance float64) {
	t.Helper()
	for i, w := range want {
		if !(math.Abs(float64(got[i]-w)) <= tolerance*(1+math.Abs(float64(w)))) {
			t.Fatalf("%s: number %d is %v, want %v", what, i, got[i], w)
		}
	}
}

func TestProductsAgreeWithPlainGoAndGonum(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 400 {
		rows, inner, cols := 1+random.IntN(20), 1+random.IntN(40), 1+random.IntN(50)
		if random.IntN(10) == 0 {
			inner += 500 // deeper than a kernel goes at a time
		}
		p := product{rows: rows, inner: inner, cols: cols, a: noise(random, rows*inner), b: noise(random, inner*cols), aRow: inner, aCol: 1}
		turned, stride := blas.NoTrans, inner
		if random.IntN(2) == 0 {
			p.aRow, p.aCol, turned, stride = 1, rows, blas.Trans, rows
		}
		// The numbers after the product must be left alone.
		want := noise(random, rows*cols+2*lanes)
		fast, plain := slices.Clone(want), slices.Clone(want)
		gonum.Implementation{}.Sgemm(turned, blas.NoTrans, rows, cols, inner, 1, p.a, stride, p.b, cols, 1, want, cols)
		p.addTo(fast[:rows*cols])
		p.c, p.start, p.startRow = plain, plain, cols
		p.plain(0)
		agree(t, "kernel against gonum", fast, want, 2e-4)
		agree(t, "plain Go against gonum", plain, want, 2e-4)
		agree(t, "kernel against plain Go", fast, plain, 2e-4)
	}
}

func TestALinearLayerAndItsGradientsAgreeWithGonum(t *testing.T) {
	random, sgemm := rand.New(rand.NewPCG(2, 2)), gonum.Implementation{}.Sgemm
	for _, shape := range [][3]int{{1, 1, 1}, {7, 24, 32}, {13, 56, 48}, {5, 9, 27}, {300, 264, 40}} {
		rows, in, out := shape[0], shape[1], shape[2]
		var plan Plan
		layer := plan.Linear(in, out, 1)
		weights, grads := noise(random, plan.Size()), make([]float32, plan.Size())
		tape, x := NewTape(weights, grads), Matrix{rows, in, noise(random, rows*in), make([]float32, rows*in)}
		y := layer.Apply(tape, x)
		copy(y.Grad, noise(random, rows*out))
		tape.Backward()

		wantY, wantX, wantW := slices.Repeat(weights[in*out:], rows), make([]float32, rows*in), make([]float32, in*out)
		sgemm(blas.NoTrans, blas.NoTrans, rows, out, in, 1, x.Data, in, weights, out, 1, wantY, out)
		sgemm(blas.NoTrans, blas.Trans, rows, in, out, 1, y.Grad, out, weights, out, 0, wantX, in)
		sgemm(blas.Trans, blas.NoTrans, in, out, rows, 1, x.Data, in, y.Grad, out, 0, wantW, out)
		agree(t, "output", y.Data, wantY, 2e-4)
		agree(t, "input's gradient", x.Grad, wantX, 2e-4)
		agree(t, "weights' gradient", grads, wantW, 2e-4)
	}
}

func TestEveryOtherKernelAgreesWithItsPlainTwin(t *testing.T) {
	if !accelerated() {
		t.Skip("only the plain kernels run here")
	}
	random := rand.New(rand.NewPCG(3, 3))
	for range 400 {
		rows, cols := 1+random.IntN(12), (1+random.IntN(12))<<random.IntN(4)
		n := rows * cols
		a, b, gain, bias, scales := noise(random, n), noise(random, n), noise(random, cols), noise(random, cols), noise(random, rows)
		var links Links
		for range random.IntN(n + 1) {
			links.Add(random.IntN(rows), random.IntN(rows), random.Float32())
		}
		// Both twins write into the same noise, which shows a write out of place, or one that should have added.
		twins := func(name string, run func(out []float32, plain bool)) {
			fast := noise(random, 3*n+lanes)
			plain := slices.Clone(fast)
			run(fast, false)
			run(plain, true)
			agree(t, name, fast, plain, 1e-4)
		}
		twins("transpose", func(out []float32, plain bool) { pick(plain, transposePlain, transpose)(out[:n], a, rows, cols) })
		twins("add", func(out []float32, plain bool) { pick(plain, addPlain, add)(out[:n], a, b) })
		twins("relu", func(out []float32, plain bool) { pick(plain, reluPlain, relu)(out[:n], a) })
		twins("reluBack", func(out []float32, plain bool) { pick(plain, reluBackPlain, reluBack)(out[:n], a, b) })
		twins("mix", func(out []float32, plain bool) { pick(plain, mixPlain, mix)(out[:n], a, cols, links) })
		twins("dots", func(out []float32, plain bool) {
			pick(plain, dotsPlain, dots)(Links{links.to, links.from, out[:len(links.to)]}, a, b, cols)
		})
		twins("normalise", func(out []float32, plain bool) {
			pick(plain, normalisePlain, normalise)(out[:n], out[n:2*n], out[2*n:][:rows], a, gain, bias)
		})
		twins("normaliseBack", func(out []float32, plain bool) {
			pick(plain, normaliseBackPlain, normaliseBack)(out[:n], out[n:][:cols], out[2*n:][:cols], a, b, scales, gain)
		})
	}
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func TestExpIsAccurateAndStopsAtItsFloor(t *testing.T) {
	x := []float32{float32(math.Inf(-1)), -1e30}
	for i := range 4001 {
		x = append(x, -float32(i)/100)
	}
	got := slices.Clone(x)
	exp(got)
	for i := range x {
		if want := math.Exp(float64(max(x[i], expFloor))); !(math.Abs(float64(got[i])/want-1) < 1e-6) {
			t.Fatalf("exp(%v) = %v, want %v", x[i], got[i], want)
		}
	}
}
