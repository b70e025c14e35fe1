package view

import (
	"cmp"
	"slices"

	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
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
	// Trust is how much of the time it took the foe to follow its habits, after Watched choices with so many Switches.
	Trust             float64
	Watched, Switches int
}

// worthShowing picks the places of some options. Tera doubles a matrix, so those that Terastallize
// must be in use; of the rest, the least used give way when there are too many to read.
func worthShowing(options []Option, mix []float64, kept int) (places []int) {
	const most, inUse = 12, 0.02
	for i, o := range options {
		if !o.Tera || mix[i] >= inUse || i == kept {
			places = append(places, i)
		}
	}
	if kept < 0 && len(places) > most {
		slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(mix[b], mix[a]) })
		places = slices.Sorted(slices.Values(places[:most]))
	}
	return places
}

// Thought shows a moment as the bot knew it, and the matrix that it solved there. Names are its own and its foe's.
func (p Painter) Thought(v *observe.View, names [2]string, t Thought) View {
	m := Payoffs{RowTitle: names[0], ColTitle: names[1], Reach: 1}
	rows, columns := worthShowing(t.Rows, t.Mix, t.Chosen), worthShowing(t.Columns, t.FoeMix, -1)
	for _, c := range columns {
		m.Cols, m.ColMix = append(m.Cols, p.optionName(t.Columns[c])), append(m.ColMix, t.FoeMix[c])
	}
	for _, r := range rows {
		name, cells := p.optionName(t.Rows[r]), []float64{}
		if r == t.Chosen {
			name = "★ " + name
		}
		for _, c := range columns {
			cells = append(cells, t.Payoffs[r][c])
		}
		m.Rows, m.RowMix, m.Cells = append(m.Rows, name), append(m.RowMix, t.Mix[r]), append(m.Cells, cells)
	}
	played := message.Key("battle.thought.mixed")
	if t.Mix[t.Chosen] > 0.995 {
		played = "battle.thought.pure"
	}
	work := p.Text("battle.thought.work", t.Worlds, t.Depth, t.Nodes, scale{1}.amount(t.Value, 2))
	if omitted := len(t.Rows) - len(rows) + len(t.Columns) - len(columns); omitted > 0 {
		work += " " + p.Text("battle.thought.omitted", omitted)
	}
	return compose("matrix", nil, heading(p.Text("battle.thought", names[0])+" · "+p.turnName(v)), p.battlefield(v, names, false), p.payoffs(m),
		paragraph(p.Text(played, names[0], p.optionName(t.Rows[t.Chosen]), p.Percent(t.Mix[t.Chosen], 0))),
		paragraph(p.habits(names[1], t)), remark(work))
}

// habits tells what the bot has learned of its foe.
func (p Painter) habits(foe string, t Thought) string {
	trust := p.Text("battle.thought.trust", foe, p.Percent(t.Trust, 0))
	if t.Watched == 0 {
		return trust
	}
	return p.Text("battle.thought.watched", foe, t.Switches, t.Watched) + " " + trust
}
