// Package nn holds the parts of a small neural network: layers, their gradients and Adam.
// It knows nothing of games: package neural builds the Pokémon net from it.
//
// A network is written once, as its forward pass on a [Tape]. While learning, each operation
// also notes how to send a gradient back through itself, and [Tape.Backward] plays those notes
// in reverse. The arithmetic is in float32, on AVX2 and FMA where the processor has them.
//
// Shapes that do not fit are a mistake in the program, and panic.
package nn

import "fmt"

// Matrix is a table of numbers, stored row after row. A row is usually one token.
type Matrix struct {
	Rows, Cols int
	Data       []float32
	// Grad is the loss's gradient for each number of Data. It is nil for an input, and in inference.
	Grad []float32
}

// Reshape returns the same numbers, shared, in rows of another length.
func (m Matrix) Reshape(cols int) Matrix {
	if len(m.Data)%cols != 0 {
		panic(fmt.Sprintf("nn: %d×%d numbers do not make rows of %d", m.Rows, m.Cols, cols))
	}
	return Matrix{len(m.Data) / cols, cols, m.Data, m.Grad}
}

func (m Matrix) mustBe(rows, cols int) {
	if m.Rows != rows || m.Cols != cols || len(m.Data) != rows*cols || m.Grad != nil && len(m.Grad) != rows*cols {
		panic(fmt.Sprintf("nn: a %d×%d matrix of %d numbers where %d×%d is needed", m.Rows, m.Cols, len(m.Data), rows, cols))
	}
}

// Tape runs one pass of a network at a time, and reuses its memory from pass to pass.
// Each goroutine needs its own; they may share the weights.
type Tape struct {
	weights, grads []float32
	floats         arena[float32]
	indexes        arena[int32]
	backward       []func()
}

// NewTape returns a tape that reads weights and adds their gradients to grads.
// With nil grads it only infers, and allocates nothing once it has seen its largest pass.
func NewTape(weights, grads []float32) *Tape { return &Tape{weights: weights, grads: grads} }

// Reset starts a new pass. The matrices of the last one are no longer valid.
func (t *Tape) Reset() {
	t.floats.used, t.indexes.used = 0, 0
	clear(t.backward)
	t.backward = t.backward[:0]
}

// Backward carries the gradients that the caller has put in the outputs' Grad back to the weights.
// It may be called once a pass.
func (t *Tape) Backward() {
	for i := len(t.backward) - 1; i >= 0; i-- {
		t.backward[i]()
	}
}

// Param returns a parameter as a matrix that shares the tape's weights and gradients.
func (t *Tape) Param(p Param) Matrix {
	end := p.offset + p.rows*p.cols
	m := Matrix{Rows: p.rows, Cols: p.cols, Data: t.weights[p.offset:end]}
	if t.learning() {
		m.Grad = t.grads[p.offset:end]
	}
	return m
}

func (t *Tape) learning() bool { return t.grads != nil }

// onBackward notes an operation's way back. Callers ask learning first, so that inference builds no closure.
func (t *Tape) onBackward(step func()) { t.backward = append(t.backward, step) }

// result returns a matrix whose Data the caller must fill.
func (t *Tape) result(rows, cols int) Matrix {
	m := Matrix{Rows: rows, Cols: cols, Data: t.floats.take(rows * cols)}
	if t.learning() {
		m.Grad = t.floats.zeros(rows * cols)
	}
	return m
}

// gradOf is where to add the gradient of m. That of an input goes to waste.
func (t *Tape) gradOf(m Matrix) []float32 {
	if m.Grad == nil {
		return t.floats.zeros(len(m.Data))
	}
	return m.Grad
}

// arena hands out pieces of one buffer.
type arena[T any] struct {
	buffer []T
	used   int
}

// take returns n values left over from an earlier pass. When the buffer is outgrown, the pieces
// already given stay in the old one, and the new one has room for the whole pass next time.
func (a *arena[T]) take(n int) []T {
	start := a.used
	a.used += (n + lanes - 1) / lanes * lanes
	if a.used > len(a.buffer) {
		a.buffer = make([]T, a.used+a.used/2)
	}
	return a.buffer[start : start+n : start+n]
}

func (a *arena[T]) zeros(n int) []T {
	piece := a.take(n)
	clear(piece)
	return piece
}
