package nn

// Add returns a + b.
func (t *Tape) Add(a, b Matrix) Matrix {
	a.mustBe(b.Rows, b.Cols)
	b.mustBe(a.Rows, a.Cols)
	y := t.result(a.Rows, a.Cols)
	add(y.Data, a.Data, b.Data)
	if t.learning() {
		t.onBackward(func() {
			da, db := t.gradOf(a), t.gradOf(b)
			add(da, da, y.Grad)
			add(db, db, y.Grad)
		})
	}
	return y
}

// ReLU returns x with its negative numbers replaced by zero.
func (t *Tape) ReLU(x Matrix) Matrix {
	x.mustBe(x.Rows, x.Cols)
	y := t.result(x.Rows, x.Cols)
	relu(y.Data, x.Data)
	if t.learning() {
		t.onBackward(func() { reluBack(t.gradOf(x), y.Grad, y.Data) })
	}
	return y
}
