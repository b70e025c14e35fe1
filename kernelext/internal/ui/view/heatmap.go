package view

import (
	"slices"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
)

func scaleOf(entries []qlearn.Entry) scale {
	values := make([]float64, len(entries))
	for i, e := range entries {
		values[i] = e.Value
	}
	return scaleFor(values...)
}

func entrySquare(e qlearn.Entry, s scale, decimals int, starred bool) square {
	if e.Tries == 0 {
		return valueSquare("?", unknownPaint, starred)
	}
	return valueSquare(signed(e.Value, decimals), s.paint(e.Value), starred)
}

func valueSquare(text, paint string, starred bool) square {
	inside := piece{el("span", class("value"), text), text}
	if starred {
		inside = piece{inside.html + el("span", class("star"), "★"), text + "★"}
	}
	return square{inside, paint}
}

// cell is the square as a cell of a table.
func (s square) cell() piece { return piece{el("td", attrs{"style", s.paint}, s.html), s.text} }

// named puts the name of a move in the square's corner.
func (s square) named(name string) square {
	s.html = el("small", class("corner"), name+" ") + s.html
	return s
}

// heat draws the value of each move where it would land, or in a table if moves do not land on squares.
func (p Painter) heat(s game.State, entries []qlearn.Entry, starred []game.Move) piece {
	return p.heatTo(2, s, entries, starred)
}

// heatTo is heat with so many decimals.
func (p Painter) heatTo(decimals int, s game.State, entries []qlearn.Entry, starred []game.Move) piece {
	colours, squares := scaleOf(entries), map[game.Move]square{}
	table := grid{rows: [][]piece{nil}}
	for _, e := range entries {
		inside := entrySquare(e, colours, decimals, slices.Contains(starred, e.Move))
		table.headings = append(table.headings, game.MoveName(s, e.Move))
		table.rows[0] = append(table.rows[0], inside.cell())
		squares[e.Move] = inside.named(game.MoveName(s, e.Move))
	}
	board := p.draw(drawing{state: s, free: func(m game.Move) square { return squares[m] }})
	if movesBySquare(s) == nil {
		return stack(board, table.piece())
	}
	return board
}

func moveNames(s game.State, moves []game.Move) []string {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = game.MoveName(s, m)
	}
	return names
}

// Heatmap shows what an agent thinks of each move in a position, and which it would choose.
// In a maze it shows every square.
func (p Painter) Heatmap(name string, a *qlearn.Agent, s game.State) View {
	return p.HeatmapOf(name, a.Entries, s)
}

// HeatmapOf is [Painter.Heatmap] for whatever gives the values of a position's moves.
func (p Painter) HeatmapOf(name string, entriesOf func(game.State) []qlearn.Entry, s game.State) View {
	if own := p.lookOf(s).heatmap; own != nil {
		return own(name, entriesOf, s)
	}
	if game.Over(s) {
		return compose("heatmap", nil, p.draw(drawing{state: s}), paragraph(p.standing(s)+" "+p.Text("view.heatmap.over")))
	}
	entries := entriesOf(s)
	best := qlearn.Best(entries)
	choice := p.Text("view.heatmap.tie", name, moveNames(s, best))
	if !slices.ContainsFunc(entries, func(e qlearn.Entry) bool { return e.Tries > 0 }) {
		best, choice = nil, p.Text("view.heatmap.unseen", name)
	} else if len(best) == 1 {
		choice = p.Text("view.heatmap.choice", name, game.MoveName(s, best[0]))
	}
	return compose("heatmap", nil,
		heading(p.Text("view.heatmap", name, p.SideName(s, s.Turn()))),
		p.heat(s, entries, best), paragraph(choice), p.legend(scaleOf(entries)))
}

// Scores shows minimax's score for each move of a position.
func (p Painter) Scores(s game.State, scores []int) View {
	var entries []qlearn.Entry
	for i, m := range s.Moves() {
		entries = append(entries, qlearn.Entry{Move: m, Value: float64(scores[i]), Tries: 1})
	}
	return compose("scores", nil, heading(p.Text("search.scores", p.SideName(s, s.Turn()))),
		p.heatTo(0, s, entries, qlearn.Best(entries)), remark(p.Text("search.scores.key")))
}
