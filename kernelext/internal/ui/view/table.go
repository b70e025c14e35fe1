package view

import (
	"slices"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
)

// tableRows is how many rows of a Q-table are shown.
const tableRows = 12

// rowsToShow puts the positions of the last game first, in the order they were played.
func rowsToShow(a *qlearn.Agent) []game.State {
	var latest []game.State
	for _, u := range a.Latest() {
		latest = append(latest, u.Before)
	}
	if i := slices.Index(latest, a.Game().Start()); i >= 0 {
		latest = inPlayingOrder(a.Latest(), latest[i])
	}
	var rows []game.State
	for _, s := range append(latest, a.Known()...) {
		if len(rows) < tableRows && !slices.Contains(rows, s) {
			rows = append(rows, s)
		}
	}
	return rows
}

// inPlayingOrder follows the updated moves from a position, as far as they go without chance or a repeat.
func inPlayingOrder(updates []qlearn.Update, s game.State) []game.State {
	var states []game.State
	for !slices.Contains(states, s) {
		i := slices.IndexFunc(updates, func(u qlearn.Update) bool { return u.Before == s })
		if i < 0 {
			break
		}
		states, s = append(states, s), s.Play(updates[i].Move)
	}
	return states
}

// miniature is a table's cell with a tiny board, whose text form is one line.
func (p Painter) miniature(s game.State, marked []int) piece {
	if s.Game().Players() == 1 {
		return cell(s.String())
	}
	return piece{el("td", nil, p.draw(drawing{state: s, size: "tiny", marked: marked}).html), s.String()}
}

// Table shows the first rows of a Q-table, with the values that the last game changed.
func (p Painter) Table(name string, a *qlearn.Agent) View {
	title, states := heading(p.Text("view.table", name)), rowsToShow(a)
	if len(states) == 0 {
		return compose("table", nil, title, paragraph(p.textFor(a.Game(), "view.table.empty", name)))
	}
	var all []qlearn.Entry
	var columns []game.Move
	names := map[game.Move]string{}
	for _, s := range states {
		for _, e := range a.Entries(s) {
			all, columns, names[e.Move] = append(all, e), append(columns, e.Move), game.MoveName(s, e.Move)
		}
	}
	slices.Sort(columns)
	columns = slices.Compact(columns)
	colours, table := scaleOf(all), grid{headings: []string{p.textFor(a.Game(), "view.column.board"), p.Text("view.column.turn")}[:a.Game().Players()]}
	for _, m := range columns {
		table.headings = append(table.headings, names[m])
	}
	for _, s := range states {
		row := []piece{p.miniature(s, nil), cell(p.SideName(s, s.Turn()))}[:a.Game().Players()]
		for _, m := range columns {
			row = append(row, tableCell(a, s, m, colours))
		}
		table.rows = append(table.rows, row)
	}
	return compose("table", nil, title, table.piece(),
		remark(p.textFor(a.Game(), "view.table.rows", len(states), a.States())), p.legend(colours))
}

func tableCell(a *qlearn.Agent, s game.State, m game.Move, colours scale) piece {
	entries := a.Entries(s)
	i := slices.IndexFunc(entries, func(e qlearn.Entry) bool { return e.Move == m })
	if i < 0 {
		return cell("")
	}
	if entries[i].Tries == 0 {
		return paintedCell(unknownPaint, "?")
	}
	text, paint := exact(entries[i].Value), colours.paint(entries[i].Value)
	if slices.ContainsFunc(a.Latest(), func(u qlearn.Update) bool { return u.Before == s && u.Move == m }) {
		return piece{el("td", attrs{"class", "changed", "style", paint}, el("b", nil, "["+text+"]")), "[" + text + "]"}
	}
	return paintedCell(paint, text)
}
