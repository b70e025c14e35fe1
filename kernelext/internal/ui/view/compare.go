package view

import (
	"slices"

	"github.com/samuel/samuel/engine/qlearn"
)

// A Comparison is several ways of learning, each tried Runs times.
type Comparison struct {
	Rivals []Rival
	Runs   int
	// Alone is set in a game for one, where the measure is the points earned while training.
	Alone bool
}

// A Rival is one way of learning. Its curves have their exams after the same games.
type Rival struct {
	Name   string
	Curves [][]qlearn.Point
}

func (c Comparison) measure(p qlearn.Point) float64 {
	if c.Alone {
		return p.Earned
	}
	return 100 * (float64(p.Wins) + float64(p.Draws)/2) / qlearn.ExamGames
}

// mean is the rival's mean curve. The exam before any training is left out.
func (r Rival) mean(measure func(qlearn.Point) float64) series {
	s := series{name: r.Name}
	for i, point := range r.Curves[0] {
		sum := 0.0
		for _, curve := range r.Curves {
			sum += measure(curve[i])
		}
		if point.Episodes > 0 {
			s.xs, s.ys = append(s.xs, float64(point.Episodes)), append(s.ys, sum/float64(len(r.Curves)))
		}
	}
	return s
}

// Result is a rival's mean over the second half of its training.
func (c Comparison) Result(r Rival) float64 {
	ys, sum := r.mean(c.measure).ys, 0.0
	for _, y := range ys[len(ys)/2:] {
		sum += y
	}
	return sum / float64(len(ys)-len(ys)/2)
}

// clip raises the dreadful first walks to the foot of the chart, where they would flatten all the rest.
// It returns a remark that says so, if it raised any.
func (p Painter) clip(lines []series) (footnote piece) {
	var later []float64
	for _, s := range lines {
		later = append(later, s.ys[len(s.ys)/5:]...)
	}
	if len(later) == 0 {
		return footnote
	}
	foot := ticks(slices.Min(later)-(max(0, slices.Max(later))-slices.Min(later))/4, max(0, slices.Max(later)))[0]
	for _, s := range lines {
		for i := range s.ys {
			if s.ys[i] < foot {
				s.ys[i], footnote = foot, remark(p.Text("view.maze.clipped", exact(foot)))
			}
		}
	}
	return footnote
}

// Comparison draws the rivals' curves together, with a table of how each ended.
func (p Painter) Comparison(c Comparison) View {
	ch := chart{xLabel: p.Text("view.curve.x"), yLabel: p.Text("view.curve.y"), high: 100, low: 50, unit: p.percentSign()}
	table := grid{headings: []string{p.Text("view.compare.agent"), p.Text("view.compare.share")}}
	if c.Alone {
		table.headings = append(table.headings[:1], p.Text("view.compare.earned"), p.Text("view.compare.paid"))
	}
	for _, r := range c.Rivals {
		row := []piece{cell(r.Name), cell(tenths(c.Result(r)))}
		if paid := r.mean(func(p qlearn.Point) float64 { return p.Paid }).ys; c.Alone {
			row = append(row, cell(tenths(paid[len(paid)-1])))
		}
		ch.series, table.rows = append(ch.series, r.mean(c.measure)), append(table.rows, row)
	}
	var footnote piece
	if c.Alone {
		ch = chart{series: ch.series, xLabel: p.Text("view.maze.x"), yLabel: p.Text("view.maze.y")}
		footnote = p.clip(ch.series)
	}
	return compose("compare", nil, heading(p.Text("view.compare", c.Runs)), piece{html: p.plot(ch, table.piece().text)}, table.piece(), footnote)
}
