package view

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Payoffs is a game in which both players choose at once, as the row player sees it.
type Payoffs struct {
	Title string
	// RowTitle and ColTitle say who picks the rows and who the columns.
	RowTitle, ColTitle string
	Rows, Cols         []string
	// Cells are the row player's payoffs. One that is NaN or absent is drawn as unknown.
	Cells [][]float64
	// RowMix and ColMix, if given, are drawn as bars along the edges.
	RowMix, ColMix []float64
	// Reach, if larger than every payoff, is where the colours end, so that several tables can share a scale.
	Reach float64
	// Notes are sentences to go under the table.
	Notes []string
}

// Matrix shows a heatmap of payoffs, with the players' mixes along its edges.
func (p Painter) Matrix(m Payoffs) View {
	var pieces []piece
	if m.Title != "" {
		pieces = append(pieces, heading(m.Title))
	}
	pieces = append(pieces, p.payoffs(m))
	for _, note := range m.Notes {
		pieces = append(pieces, paragraph(note))
	}
	return compose("matrix", nil, pieces...)
}

func (m Payoffs) at(r, c int) (payoff float64, known bool) {
	if r >= len(m.Cells) || c >= len(m.Cells[r]) || math.IsNaN(m.Cells[r][c]) || math.IsInf(m.Cells[r][c], 0) {
		return 0, false
	}
	return m.Cells[r][c], true
}

// survey finds the scale, and whether any cell is unknown.
func (m Payoffs) survey() (s scale, gaps bool) {
	s.reach = m.Reach
	for r := range m.Rows {
		for c := range m.Cols {
			payoff, known := m.at(r, c)
			s.reach, gaps = max(s.reach, math.Abs(payoff)), gaps || !known
		}
	}
	if s.reach <= 0 {
		s.reach = 1
	}
	return s, gaps
}

// Amount writes a payoff, or an average of them, with its sign and the digits that this game's sizes call for.
func (m Payoffs) Amount(value float64) string {
	s, _ := m.survey()
	if s.reach >= 10 {
		return s.amount(value, 2)
	}
	return s.amount(value, 3)
}

// Size is [Payoffs.Amount] for a quantity that cannot be negative.
func (m Payoffs) Size(value float64) string { return strings.TrimPrefix(m.Amount(value), "+") }

// amount writes at most so many decimals, or more if the whole scale is small.
func (s scale) amount(value float64, decimals int) string {
	if math.Abs(value) >= 1e6 || s.reach < 1e-4 && math.Abs(value) > s.reach*1e-6 {
		return fmt.Sprintf("%+.3g", value)
	}
	decimals += min(4, max(0, -1-int(math.Floor(math.Log10(s.reach)))))
	text := strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%+.*f", decimals, value), "0"), ".")
	if text[1:] == "0" {
		return "0"
	}
	return text
}

func (m Payoffs) wide() bool { return len(m.Cols) > 6 }

// longestBar is the pixels for a move that is always played. A wide table has few to spare.
func (m Payoffs) longestBar() float64 {
	if m.wide() {
		return 50
	}
	return 90
}

// mixCell draws how often a move is played: lying beside its row, or hanging under its column.
func (p Painter) mixCell(mix []float64, move int, longest float64, lying bool) piece {
	if move >= len(mix) {
		return cell("")
	}
	share := p.Percent(mix[move], 0)
	if mix[move] > 1e-6 && mix[move] < 0.005 {
		share = "<" + p.Percent(0.01, 0)
	}
	if lying {
		return piece{el("td", class("mix"), bar(blue, longest*mix[move], 18), share), share}
	}
	hanging := fmt.Sprintf("display:block;margin:0 auto;width:18px;height:%.0fpx;background-color:%s", longest*mix[move], orange)
	return piece{el("td", class("mix"), el("span", attrs{"style", hanging}), share), share}
}

// payoffs is the table and its legend.
func (p Painter) payoffs(m Payoffs) piece {
	colours, gaps := m.survey()
	often := p.Text("matrix.often")
	header := func(scope, text string) piece {
		return piece{el("th", attrs{"scope", scope}, el("span", nil, text)), text}
	}
	top := []piece{{el("th", attrs{"scope", "col", "class", "rows"}, m.RowTitle), m.RowTitle}}
	for _, name := range m.Cols {
		top = append(top, header("col", name))
	}
	if m.RowMix != nil {
		top = append(top, piece{el("th", attrs{"scope", "col", "class", "mix"}, often), often})
	}
	var body [][]piece
	for r, name := range m.Rows {
		row := []piece{header("row", name)}
		for c := range m.Cols {
			text, paint := "?", unknownPaint
			if payoff, known := m.at(r, c); known {
				text, paint = colours.amount(payoff, 2), colours.paint(payoff)
			}
			row = append(row, paintedCell(paint, text))
		}
		if m.RowMix != nil {
			row = append(row, p.mixCell(m.RowMix, r, m.longestBar(), true))
		}
		body = append(body, row)
	}
	var foot []piece
	if m.ColMix != nil {
		foot = []piece{{el("th", attrs{"scope", "row", "class", "mix"}, often), often}}
		for c := range m.Cols {
			foot = append(foot, p.mixCell(m.ColMix, c, m.longestBar(), false))
		}
	}
	return stack(m.layOut(top, body, foot), p.payoffLegend(m, colours, gaps))
}

func (m Payoffs) layOut(top []piece, body [][]piece, foot []piece) piece {
	line := func(cells []piece) markup { return el("tr", nil, stack(cells...).html) }
	over := el("tr", nil, el("td", nil), el("th", attrs{"colspan", strconv.Itoa(max(1, len(m.Cols))), "class", "columns"}, m.ColTitle))
	plain := grid{rows: body}
	for _, c := range top {
		plain.headings = append(plain.headings, c.text)
	}
	var rows []any
	for _, row := range body {
		rows = append(rows, line(row))
	}
	parts := []any{el("thead", nil, over, line(top)), el("tbody", nil, rows...)}
	if foot != nil {
		parts, plain.rows = append(parts, el("tfoot", nil, line(foot))), append(body, foot)
	}
	kind := "payoffs"
	if m.wide() {
		kind += " many"
		if slices.ContainsFunc(m.Cols, func(name string) bool { return len([]rune(name)) > 5 }) {
			kind += " upright"
		}
	}
	return piece{el("div", attrs{"class", "wide", "tabindex", "0"}, el("table", class(kind), parts...)), m.textForm(plain)}
}

// textForm numbers the columns and lists their names apart, if the names would not fit a terminal.
func (m Payoffs) textForm(plain grid) string {
	title := m.ColTitle + " →"
	if len([]rune(strings.Join(plain.headings, "  "))) > 80 {
		for c, name := range m.Cols {
			plain.headings[c+1] = fmt.Sprintf("(%d)", c+1)
			title += " " + plain.headings[c+1] + " " + name
		}
	}
	return title + "\n" + plain.piece().text
}

// legendShares leaves out a half of the scale that the game cannot reach, such as goals below zero.
func (m Payoffs) legendShares() []float64 {
	var low, high float64
	for r := range m.Rows {
		for c := range m.Cols {
			payoff, _ := m.at(r, c)
			low, high = min(low, payoff), max(high, payoff)
		}
	}
	shares := []float64{-1, -0.5, 0, 0.5, 1}
	switch {
	case m.Reach > 0: // the scale is shared with other tables
	case low == 0:
		return shares[2:]
	case high == 0:
		return shares[:3]
	}
	return shares
}

func (p Painter) payoffLegend(m Payoffs, s scale, gaps bool) piece {
	parts := []any{p.Text("matrix.legend", m.ColTitle) + " "}
	for _, share := range m.legendShares() {
		parts = append(parts, swatch(s.paint(share*s.reach), s.amount(share*s.reach, 2)))
	}
	parts = append(parts, " "+p.Text("matrix.legend", m.RowTitle))
	if gaps {
		parts = append(parts, "\u2003", swatch(unknownPaint, "?"), " "+p.Text("matrix.legend.unknown"))
	}
	return piece{html: el("p", class("remark"), parts...)}
}
