package view

import (
	"cmp"
	"slices"
)

// A RegretPoint is the row player's average mix after so many steps of regret matching.
type RegretPoint struct {
	Steps          int
	Mix            []float64
	Exploitability float64
}

// Regret shows how regret matching went: the row player's mix, and how exploitable it was. It needs at least one point.
func (p Painter) Regret(m Payoffs, points []RegretPoint) View {
	last := points[len(points)-1]
	line := func(name string, y func(RegretPoint) float64) series {
		return seriesOf(shortened(name, 16), points, func(at RegretPoint) int { return at.Steps }, y)
	}
	// There are only so many ways to draw a line, and they go to the moves played most.
	var moves []int
	for move := range m.Rows {
		moves = append(moves, move)
	}
	slices.SortStableFunc(moves, func(a, b int) int { return cmp.Compare(last.Mix[b], last.Mix[a]) })
	moves = moves[:min(len(moves), len(strokes))]
	slices.Sort(moves)

	mixes := chart{xLabel: p.Text("matrix.regret.x"), yLabel: p.Text("matrix.regret.y"), high: 100, unit: p.percentSign()}
	for _, move := range moves {
		mixes.series = append(mixes.series, line(m.Rows[move], func(at RegretPoint) float64 { return 100 * at.Mix[move] }))
	}
	colours, _ := m.survey()
	name := p.Text("matrix.exploitability")
	flaw := chart{xLabel: mixes.xLabel, yLabel: name, high: colours.reach / 100}
	flaw.series = []series{line(name, func(at RegretPoint) float64 { return at.Exploitability })}
	mix := p.Text("matrix.regret.mix", m.RowTitle, p.shares(m.Rows, last.Mix))
	fall := p.Text("matrix.regret.fall", m.Size(points[0].Exploitability), m.Size(last.Exploitability))
	return compose("regret", nil, heading(p.Text("matrix.regret", m.Title, last.Steps)),
		piece{html: p.plot(mixes, mix)}, paragraph(mix), piece{html: p.plot(flaw, fall)}, paragraph(fall))
}

// shares writes a mix in words.
func (p Painter) shares(names []string, mix []float64) []string {
	var words []string
	for i, name := range names {
		words = append(words, name+" "+p.Percent(mix[i], 0))
	}
	return words
}
