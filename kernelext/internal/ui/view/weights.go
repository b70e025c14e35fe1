package view

import (
	"fmt"
	"math"
	"strings"

	"github.com/samuel/samuel/engine/games/checkers"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// weightScale keeps its colours steady through an ordinary training.
func weightScale(weights checkers.Vector) scale {
	s := scale{0.5}
	for _, w := range weights {
		s.reach = max(s.reach, math.Abs(w))
	}
	return s
}

func weightCell(l *checkers.Learner, value float64) piece {
	return weightScale(l.Weights).cell(value, signed(value, 3))
}

// Weights shows a checkers learner's weights and their history, while it trains up to a total of goal games.
func (p Painter) Weights(name string, l *checkers.Learner, goal int) View {
	title := p.Text("checkers.weights.title", name, l.Games)
	if l.Games < goal {
		title = p.Text("view.curve.training", name, l.Games, goal)
	}
	moments := append(append([]checkers.Moment{{}}, l.History...), checkers.Moment{Games: l.Games, Weights: l.Weights})
	low, high, games := -0.1, 0.4, max(goal, l.Games, 1)
	for _, m := range moments {
		for _, w := range m.Weights {
			low, high = min(low, w), max(high, w)
		}
	}
	history := p.Text("checkers.weights.history", games)
	if max(goal, l.Games) == 0 {
		history = p.Text("checkers.weights.untrained")
	}
	var head, rows []any
	for _, text := range []string{p.Text("checkers.weights.feature"), p.Text("checkers.weights.weight"), history, p.Text("checkers.weights.meaning")} {
		head = append(head, el("th", attrs{"scope", "col"}, text))
	}
	var lines []string
	for f, feature := range checkers.FeatureNames() {
		const width, height, margin = 260, 36, 4.0
		y := func(w float64) float64 { return margin + (height-2*margin)*(high-w)/(high-low) }
		var points strings.Builder
		for _, m := range moments {
			points.WriteString(pixel(margin+(width-2*margin)*float64(m.Games)/float64(games)) + "," + pixel(y(m.Weights[f])) + " ")
		}
		colour, weight, meaning := blue, weightCell(l, l.Weights[f]), p.Text(message.In("checkers.feature", feature))
		if l.Weights[f] < 0 {
			colour = orange
		}
		curve := picture(width, height, p.Text("checkers.weights.curve", feature, weight.text),
			segment(margin, y(0), width-margin, y(0), "stroke", grey, "stroke-dasharray", "2 3"),
			el("polyline", attrs{"points", points.String(), "stroke", colour, "stroke-width", "2", "fill", "none"}))
		rows = append(rows, el("tr", nil, rowHeading(feature).html, weight.html, el("td", nil, curve), el("td", nil, meaning)))
		lines = append(lines, fmt.Sprintf("%-9s %6s  %s", feature, weight.text, meaning))
	}
	table := el("table", class("weights"), el("thead", nil, el("tr", nil, head...)), el("tbody", nil, rows...))
	return compose("weights", nil, heading(title), piece{table, strings.Join(lines, "\n")}, aside(p.Text("checkers.weights.key")))
}

// WeightedSum shows a checkers board beside the sum by which a learner judges it.
func (p Painter) WeightedSum(name string, l *checkers.Learner, b checkers.Board) View {
	counts := b.Features()
	table := grid{headings: []string{p.Text("checkers.weights.feature"), p.Text("checkers.weights.count"), p.Text("checkers.weights.weight"), p.Text("checkers.weights.product")}}
	for f, feature := range checkers.FeatureNames() {
		product := weightCell(l, counts[f]*l.Weights[f])
		table.rows = append(table.rows, []piece{cell(feature), cell(exact(counts[f])), cell(signed(l.Weights[f], 3)), product})
	}
	sum := paragraph(p.Text("checkers.weights.sum", name, p.SideName(b, b.Turn()), signed(l.Evaluate(b), 3)))
	return compose("sum", nil, beside(p.draw(drawing{state: b}), table.piece()), sum)
}
