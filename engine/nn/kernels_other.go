//go:build !amd64 || purego

package nn

// accelerated reports whether the kernels run in assembly.
func accelerated() bool { return false }

// Strip, if not nil, does the first columns of a [product] with vector instructions that
// Go cannot write for this system, and returns how many. A browser's program sets it.
var Strip func(c, start, a, b *float32, rows, inner, cols, startRow, aRow, aCol int32) int32

func (p product) run() {
	done := 0
	if Strip != nil && p.rows > 0 && p.inner > 0 && p.cols > 0 {
		done = int(Strip(&p.c[0], &p.start[0], &p.a[0], &p.b[0], int32(p.rows), int32(p.inner), int32(p.cols), int32(p.startRow), int32(p.aRow), int32(p.aCol)))
	}
	p.plain(done)
}

func transpose(dst, src []float32, rows, cols int) { transposePlain(dst, src, rows, cols) }
func add(dst, a, b []float32)                      { addPlain(dst, a, b) }
func relu(y, x []float32)                          { reluPlain(y, x) }
func reluBack(dx, dy, y []float32)                 { reluBackPlain(dx, dy, y) }
func exp(x []float32)                              { expPlain(x) }
func mix(dst, src []float32, cols int, l Links)    { mixPlain(dst, src, cols, l) }
func dots(l Links, a, b []float32, cols int)       { dotsPlain(l, a, b, cols) }

func normalise(y, unit, scales, x, gain, bias []float32) {
	normalisePlain(y, unit, scales, x, gain, bias)
}

func normaliseBack(dx, dGain, dBias, dy, unit, scales, gain []float32) {
	normaliseBackPlain(dx, dGain, dBias, dy, unit, scales, gain)
}
