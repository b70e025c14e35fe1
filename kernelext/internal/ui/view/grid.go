package view

import (
	"fmt"
	"strings"
)

// A grid is a table with a row of headings. In text its columns are aligned.
type grid struct {
	headings []string
	rows     [][]piece
}

func cell(text string) piece { return piece{el("td", nil, text), text} }

func rowHeading(text string) piece { return piece{el("th", attrs{"scope", "row"}, text), text} }

func (g grid) piece() piece {
	var head, body []any
	widths, lines := make([]int, len(g.headings)), [][]string{g.headings}
	for _, text := range g.headings {
		head = append(head, el("th", attrs{"scope", "col"}, text))
	}
	for _, row := range g.rows {
		var texts []string
		for _, c := range row {
			texts = append(texts, c.text)
		}
		body, lines = append(body, el("tr", nil, stack(row...).html)), append(lines, texts)
	}
	for _, line := range lines {
		for i, text := range line {
			widths[i] = max(widths[i], len([]rune(text)))
		}
	}
	var text []string
	for _, line := range lines {
		var row string
		for i, text := range line {
			row += fmt.Sprintf("%*s  ", widths[i], text)
		}
		text = append(text, strings.TrimRight(row, " "))
	}
	table := el("table", class("grid"), el("thead", nil, el("tr", nil, head...)), el("tbody", nil, body...))
	return piece{el("div", attrs{"class", "wide", "tabindex", "0"}, table), strings.Join(text, "\n")}
}
