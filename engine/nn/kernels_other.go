//go:build !amd64 || purego

package nn

// accelerated reports whether the kernels run in assembly.
func accelerated() bool { return false }

func (p product) run()                             { p.plain(0) }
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
