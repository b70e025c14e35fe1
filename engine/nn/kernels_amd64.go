//go:build !purego

package nn

// Each kernel gives the assembly what fills whole vectors, and the rest to its twin in plain.go.
// The assembly checks no bounds: the layers check shapes and links before they call.

// depth is how many rows of b a product takes at a time, so that a strip of them stays in the first cache.
const depth = 256

func (p product) run() {
	if !accelerated() || p.rows == 0 || p.inner == 0 {
		p.plain(0)
		return
	}
	wide := p.cols &^ (lanes - 1)
	start, startRow := p.start, p.startRow
	for k := 0; k < p.inner; k += depth {
		for j := 0; j < wide; j += 2 * lanes {
			a, b, inner := &p.a[k*p.aCol], &p.b[k*p.cols+j], min(depth, p.inner-k)
			if j+2*lanes <= wide {
				strip16(&p.c[j], &start[j], a, b, p.rows, inner, p.cols, startRow, p.aRow, p.aCol)
			} else {
				strip8(&p.c[j], &start[j], a, b, p.rows, inner, p.cols, startRow, p.aRow, p.aCol)
			}
		}
		start, startRow = p.c, p.cols
	}
	if wide < p.cols {
		p.plain(wide)
	}
}

// vectored is how many of n numbers the assembly takes.
func vectored(n int) int {
	if !accelerated() {
		return 0
	}
	return n &^ (lanes - 1)
}

func transpose(dst, src []float32, rows, cols int) {
	if !accelerated() || rows%4 != 0 || cols%lanes != 0 || len(src) == 0 {
		transposePlain(dst, src, rows, cols)
		return
	}
	for i := 0; i < rows; i += 4 {
		transposeAVX(&dst[i], &src[i*cols], rows, cols)
	}
}

func add(dst, a, b []float32) {
	n := vectored(len(dst))
	if n > 0 {
		addAVX(dst[:n], a[:n], b[:n])
	}
	addPlain(dst[n:], a[n:], b[n:])
}

func relu(y, x []float32) {
	n := vectored(len(y))
	if n > 0 {
		reluAVX(y[:n], x[:n])
	}
	reluPlain(y[n:], x[n:])
}

func reluBack(dx, dy, y []float32) {
	n := vectored(len(dx))
	if n > 0 {
		reluBackAVX(dx[:n], dy[:n], y[:n])
	}
	reluBackPlain(dx[n:], dy[n:], y[n:])
}

// exp pads the end to a whole vector, so that a number's result does not depend on its place in a batch.
func exp(x []float32) {
	if !accelerated() {
		expPlain(x)
		return
	}
	n := vectored(len(x))
	if n > 0 {
		expAVX(x[:n])
	}
	var end [lanes]float32
	copy(end[:], x[n:])
	expAVX(end[:])
	copy(x[n:], end[:])
}

func mix(dst, src []float32, cols int, l Links) {
	if !accelerated() || cols%4 != 0 || len(l.to) == 0 {
		mixPlain(dst, src, cols, l)
		return
	}
	mixAVX(&dst[0], &src[0], &l.to[0], &l.from[0], &l.weights[0], len(l.to), cols)
}

func dots(l Links, a, b []float32, cols int) {
	if !accelerated() || cols%4 != 0 || len(l.to) == 0 {
		dotsPlain(l, a, b, cols)
		return
	}
	dotsAVX(&a[0], &b[0], &l.to[0], &l.from[0], &l.weights[0], len(l.to), cols)
}

func normalise(y, unit, scales, x, gain, bias []float32) {
	if !accelerated() || len(gain)%lanes != 0 || len(x) == 0 {
		normalisePlain(y, unit, scales, x, gain, bias)
		return
	}
	normaliseAVX(&y[0], &unit[0], &scales[0], &x[0], &gain[0], &bias[0], len(scales), len(gain), 1/float32(len(gain)), normEpsilon)
}

func normaliseBack(dx, dGain, dBias, dy, unit, scales, gain []float32) {
	if !accelerated() || len(gain)%lanes != 0 || len(dx) == 0 {
		normaliseBackPlain(dx, dGain, dBias, dy, unit, scales, gain)
		return
	}
	normaliseBackAVX(&dx[0], &dGain[0], &dBias[0], &dy[0], &unit[0], &scales[0], &gain[0], len(scales), len(gain), 1/float32(len(gain)))
}

//go:noescape
func strip16(c, start, a, b *float32, rows, inner, cols, startRow, aRow, aCol int)

//go:noescape
func strip8(c, start, a, b *float32, rows, inner, cols, startRow, aRow, aCol int)

//go:noescape
func transposeAVX(dst, src *float32, rows, cols int)

//go:noescape
func addAVX(dst, a, b []float32)

//go:noescape
func reluAVX(y, x []float32)

//go:noescape
func reluBackAVX(dx, dy, y []float32)

//go:noescape
func expAVX(x []float32)

//go:noescape
func mixAVX(dst, src *float32, to, from *int32, weights *float32, links, cols int)

//go:noescape
func dotsAVX(a, b *float32, to, from *int32, weights *float32, links, cols int)

//go:noescape
func normaliseAVX(y, unit, scales, x, gain, bias *float32, rows, cols int, perCol, epsilon float32)

//go:noescape
func normaliseBackAVX(dx, dGain, dBias, dy, unit, scales, gain *float32, rows, cols int, perCol float32)
