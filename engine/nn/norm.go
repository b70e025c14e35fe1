package nn

// Norm is layer normalisation: it brings each row to mean 0 and variance 1, and then
// stretches and shifts each column by learnt amounts.
type Norm struct{ gain, bias Param }

// Norm adds a layer norm over rows of the given width.
func (p *Plan) Norm(cols int) Norm { return Norm{p.Constant(cols, 1), p.Constant(cols, 0)} }

// Apply normalises each row of x.
func (n Norm) Apply(t *Tape, x Matrix) Matrix {
	gain, bias := t.Param(n.gain), t.Param(n.bias)
	x.mustBe(x.Rows, gain.Cols)
	y := t.result(x.Rows, x.Cols)
	unit, scales := t.floats.take(len(x.Data)), t.floats.take(x.Rows)
	normalise(y.Data, unit, scales, x.Data, gain.Data, bias.Data)
	if t.learning() {
		t.onBackward(func() { normaliseBack(t.gradOf(x), gain.Grad, bias.Grad, y.Grad, unit, scales, gain.Data) })
	}
	return y
}
