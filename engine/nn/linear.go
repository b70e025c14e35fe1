package nn

// Linear is the layer y = x·weight + bias.
type Linear struct{ weight, bias Param }

// Apply passes each row of x through the layer.
func (l Linear) Apply(t *Tape, x Matrix) Matrix {
	w, bias := t.Param(l.weight), t.Param(l.bias)
	x.mustBe(x.Rows, w.Rows)
	y := t.result(x.Rows, w.Cols)
	product{
		rows: x.Rows, inner: w.Rows, cols: w.Cols,
		a: x.Data, aRow: x.Cols, aCol: 1, b: w.Data, start: bias.Data, c: y.Data,
	}.run()
	if t.learning() {
		t.onBackward(func() {
			one := t.floats.take(1)
			one[0] = 1
			product{rows: 1, inner: y.Rows, cols: y.Cols, a: one, b: y.Grad}.addTo(bias.Grad)
			product{rows: w.Rows, inner: y.Rows, cols: y.Cols, a: x.Data, aRow: 1, aCol: x.Cols, b: y.Grad}.addTo(w.Grad)
			if x.Grad != nil {
				product{rows: y.Rows, inner: y.Cols, cols: x.Cols, a: y.Grad, aRow: y.Cols, aCol: 1, b: t.transpose(w)}.addTo(x.Grad)
			}
		})
	}
	return y
}

func (t *Tape) transpose(m Matrix) []float32 {
	turned := t.floats.take(len(m.Data))
	transpose(turned, m.Data, m.Rows, m.Cols)
	return turned
}
