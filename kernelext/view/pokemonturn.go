package view

import (
	"slices"

	"github.com/samuel/samuel/engine/pokemon/observe"
)

// A Thought is how the bot made one choice.
type Thought struct {
	// Rows are its own actions, and Columns those that it thought the foe might have.
	Rows, Columns []Option
	// Payoffs go from -1 to 1, and are NaN where the search did not look.
	Payoffs     [][]float64
	Mix, FoeMix []float64
	// Chosen is the row that it played.
	Chosen               int
	Value                float64
	Depth, Worlds, Nodes int
}

// Thought shows a moment as the bot knew it, and the matrix that it solved there. Names are its own and its foe's.
func (p Painter) Thought(v *observe.View, names [2]string, t Thought) View {
	m := Payoffs{RowTitle: names[0], ColTitle: names[1], Cells: t.Payoffs, RowMix: t.Mix, ColMix: t.FoeMix}
	for _, o := range t.Rows {
		m.Rows = append(m.Rows, p.optionName(o))
	}
	for _, o := range t.Columns {
		m.Cols = append(m.Cols, p.optionName(o))
	}
	played := "battle.thought.mixed"
	if slices.Max(t.Mix) > 0.995 {
		played = "battle.thought.pure"
	}
	played = p.Text(played, names[0], m.Rows[t.Chosen], p.Percent(t.Mix[t.Chosen], 0))
	m.Rows[t.Chosen] = "★ " + m.Rows[t.Chosen]
	return compose("matrix", nil, heading(p.Text("battle.thought", names[0])+" · "+p.turnName(v)), p.battlefield(v, names, false), p.payoffs(m),
		paragraph(played), remark(p.Text("battle.thought.work", t.Worlds, t.Depth, t.Nodes, scale{1}.amount(t.Value, 2))))
}
