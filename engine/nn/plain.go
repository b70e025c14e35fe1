package nn

import "math"

// These are the kernels in plain Go. They run where there is no assembly, finish the ends
// that do not fill a vector, and are what the assembly is tested against.

const (
	// lanes is the number of float32 in a vector register.
	lanes = 8
	// normEpsilon keeps a row of equal numbers from dividing by zero.
	normEpsilon = 1e-5
	// expFloor keeps shares of attention, and their products, clear of the denormal numbers.
	expFloor = -30
)

// product is c = start + a·b, where a is rows×inner and b is inner×cols.
// The number (i, k) of a is a[i*aRow+k*aCol], so a can be read transposed.
// Row i of start begins at i*startRow: with 0, one row serves them all, as a bias does.
type product struct {
	rows, inner, cols    int
	a, b, start, c       []float32
	aRow, aCol, startRow int
}

// addTo does c += a·b.
func (p product) addTo(c []float32) {
	p.c, p.start, p.startRow = c, c, p.cols
	p.run()
}

// plain works out the columns from first on.
func (p product) plain(first int) {
	if p.cols-first < lanes {
		p.narrow(first)
		return
	}
	for i := range p.rows {
		c := p.c[i*p.cols+first : (i+1)*p.cols]
		copy(c, p.start[i*p.startRow+first:])
		for k := range p.inner {
			a, b := p.a[i*p.aRow+k*p.aCol], p.b[k*p.cols+first:][:len(c)]
			for j := range c {
				c[j] += a * b[j]
			}
		}
	}
}

// narrow is plain for a few columns, where it pays to keep each sum in a register.
func (p product) narrow(first int) {
	a, b, aCol, cols := p.a, p.b, p.aCol, p.cols
	for j := first; j < cols; j++ {
		for i := range p.rows {
			sum, row := p.start[i*p.startRow+j], i*p.aRow
			for k := range p.inner {
				sum += a[row+k*aCol] * b[k*cols+j]
			}
			p.c[i*cols+j] = sum
		}
	}
}

func transposePlain(dst, src []float32, rows, cols int) {
	for i := range rows {
		for j, x := range src[i*cols : (i+1)*cols] {
			dst[j*rows+i] = x
		}
	}
}

func addPlain(dst, a, b []float32) {
	for i := range dst {
		dst[i] = a[i] + b[i]
	}
}

func reluPlain(y, x []float32) {
	for i := range y {
		if y[i] = x[i]; y[i] < 0 { // max is a call in WebAssembly
			y[i] = 0
		}
	}
}

func reluBackPlain(dx, dy, y []float32) {
	for i := range dx {
		if y[i] > 0 {
			dx[i] += dy[i]
		}
	}
}

// expPlain replaces each x, which must not be positive, by e to the x.
func expPlain(x []float32) {
	for i := range x {
		x[i] = float32(math.Exp(float64(max(x[i], expFloor))))
	}
}

// mixPlain adds each link's share of its row of src to its row of dst.
func mixPlain(dst, src []float32, cols int, l Links) {
	for i, weight := range l.weights {
		to, from := dst[int(l.to[i])*cols:][:cols], src[int(l.from[i])*cols:][:cols]
		for j := range to {
			to[j] += weight * from[j]
		}
	}
}

// dotsPlain sets each link's weight to the dot product of its row to, of a, and its row from, of b.
func dotsPlain(l Links, a, b []float32, cols int) {
	for i := range l.weights {
		to, from := a[int(l.to[i])*cols:][:cols], b[int(l.from[i])*cols:][:cols]
		var sum float32
		for j := range to {
			sum += to[j] * from[j]
		}
		l.weights[i] = sum
	}
}

// normalisePlain is layer norm. For the way back it keeps the rows before gain and bias, in
// unit, and what each was multiplied by, in scales.
func normalisePlain(y, unit, scales, x, gain, bias []float32) {
	cols := len(gain)
	for i := range scales {
		x, y, unit := x[i*cols:][:cols], y[i*cols:][:cols], unit[i*cols:][:cols]
		var mean, variance float32
		for _, v := range x {
			mean += v
		}
		mean /= float32(cols)
		for _, v := range x {
			variance += (v - mean) * (v - mean)
		}
		scale := 1 / float32(math.Sqrt(float64(variance/float32(cols)+normEpsilon)))
		for j, v := range x {
			unit[j] = (v - mean) * scale
			y[j] = unit[j]*gain[j] + bias[j]
		}
		scales[i] = scale
	}
}

func normaliseBackPlain(dx, dGain, dBias, dy, unit, scales, gain []float32) {
	cols := len(gain)
	for i, scale := range scales {
		dx, dy, unit := dx[i*cols:][:cols], dy[i*cols:][:cols], unit[i*cols:][:cols]
		// Shifting or stretching a row changes nothing, so those two parts of the gradient are taken out.
		var shift, stretch float32
		for j, d := range dy {
			dGain[j] += d * unit[j]
			dBias[j] += d
			shift += d * gain[j]
			stretch += d * gain[j] * unit[j]
		}
		shift, stretch = shift/float32(cols), stretch/float32(cols)
		for j, d := range dy {
			dx[j] += scale * (d*gain[j] - shift - stretch*unit[j])
		}
	}
}
