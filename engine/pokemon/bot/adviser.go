package bot

import (
	"slices"
	"time"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/internal/input"
	"github.com/samuel/samuel/engine/pokemon/neural"
)

// netNodes is how many nodes of a budget one position costs when a net reads it.
const netNodes = 30

// An adviser puts a net's opinions into the search. A net is some thirty times slower than the
// rules, so it is asked only about the root and the positions one turn on, and the rules search deeper.
type adviser struct {
	evaluator *neural.Evaluator
	share     float64
	positions []feature.Position
	outputs   []neural.Output
	// each is how long the last position took.
	each time.Duration
}

// alone reports whether there is a net that scores every cell, so that the rules search no deeper.
func (a *adviser) alone() bool { return a != nil && a.share == 1 }

// ask scores the waiting positions in batches, and says whether the budget allowed for them all.
func (a *adviser) ask(s *search) bool {
	const batchTime = time.Millisecond
	a.outputs = slices.Grow(a.outputs[:0], len(a.positions))[:len(a.positions)]
	for done := 0; done < len(a.positions); {
		size, start := len(a.positions)-done, time.Now()
		if !s.deadline.IsZero() {
			if size = min(size, int(batchTime/max(a.each, 1))); a.each == 0 || size == 0 {
				size = 1
			}
			if start.Add(time.Duration(size) * a.each).After(s.deadline) {
				a.each /= 2 // in case it was the machine that was slow
				s.spent = true
				return false
			}
		}
		a.evaluator.Evaluate(a.positions[done:done+size], a.outputs[done:done+size])
		a.each, done = time.Since(start)/time.Duration(size), done+size
	}
	s.count(netNodes * len(a.positions))
	return true
}

func (a *adviser) add(w *world, state *battle.State, side int) {
	a.positions = append(a.positions, feature.Position{Legal: state.Legal(side)})
	p := &a.positions[len(a.positions)-1]
	p.Lead = w.encoder.Encode(&p.Inputs, state, side)
}

// predict fills in what the net would choose in a world, for each side.
func (a *adviser) predict(s *search, w *world) {
	if w.encoder == nil {
		w.encoder = new(input.Encoder)
	}
	w.encoder.Reset(&w.state)
	w.judge = w.encoder.Judge()
	a.positions = a.positions[:0]
	a.add(w, &w.state, 0)
	a.add(w, &w.state, 1)
	if a.ask(s) {
		w.policies = [2][battle.ActionCount]float32{a.outputs[0].Policy, a.outputs[1].Policy}
	}
}

// review has the net score some cells' usual outcomes, and says whether the budget allowed for it.
// A cell that it does not see takes the average correction of its row, or else of all the rows.
func (a *adviser) review(s *search, w *world, r *root, rows, columns []int) bool {
	type cell struct{ row, column, side int }
	var cells []cell
	a.positions = a.positions[:0]
	w.enter(s)
	for _, i := range rows {
		for _, j := range columns {
			if child := w.outcome(s, r.rows[i], j, -1); child.Phase != battle.Over && !w.reviewed[i][j] {
				// The net has only ever seen positions from a side that has to choose.
				side := 0
				if child.Legal(0) == 0 {
					side = 1
				}
				a.add(w, child, side)
				cells = append(cells, cell{i, j, side})
			}
		}
	}
	if !a.ask(s) {
		return false
	}
	for k, c := range cells {
		w.advice[c.row][c.column] = float64(1-2*c.side)*float64(a.outputs[k].Value) - w.usual[c.row][c.column]
		w.reviewed[c.row][c.column] = true
	}
	w.spreadAdvice(len(r.rows))
	return true
}

func (w *world) spreadAdvice(rows int) {
	var sums, counts [battle.ActionCount]float64
	var sum, count float64
	for i := range rows {
		for j := range w.columns {
			if w.reviewed[i][j] {
				sums[i], counts[i] = sums[i]+w.advice[i][j], counts[i]+1
				sum, count = sum+w.advice[i][j], count+1
			}
		}
	}
	for i := 0; i < rows && count > 0; i++ {
		mean := sum / count
		if counts[i] > 0 {
			mean = sums[i] / counts[i]
		}
		for j := range w.columns {
			if !w.reviewed[i][j] && !w.ends[i][j] {
				w.advice[i][j] = mean
			}
		}
	}
}

// favourites adds to some rows those that the net would often choose.
func favourites(r *root, rows []int) []int {
	for i, action := range r.rows {
		chance := 0.0
		for n := range r.worlds {
			chance += float64(r.worlds[n].policies[0][action]) / float64(len(r.worlds))
		}
		if chance > 0.2 && !slices.Contains(rows, i) {
			rows = append(rows, i)
		}
	}
	return rows
}
