package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/ntuple"
	"github.com/samuel/samuel/engine/stats"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Fillings is how many of a pattern's best fillings are shown, and how many of its worst.
const Fillings = 3

// mostPatterns is how many patterns an agent's status draws.
const mostPatterns = 40

// unseenPaint greys out the squares that a pattern does not see, on light paper and on dark.
const unseenPaint = "background-color:rgba(128,128,128,0.35)"

// KindText is what a filling shows on a square.
func KindText(k ntuple.Kind) string {
	if k.Symbol == ntuple.Playable {
		return "*"
	}
	return cmp.Or(k.Text, "_")
}

// PatternCounts says how far a network of patterns has come.
func (p Painter) PatternCounts(n *ntuple.Network) string {
	met, all := n.Weights()
	return p.Text("patterns.counts", n.Games(), len(n.Patterns()), met, all)
}

func squareNumbers(squares []int) (texts []string) {
	for _, square := range squares {
		texts = append(texts, strconv.Itoa(square))
	}
	return texts
}

// patternBoard draws a board that is blank but for some squares, which inside fills by their place in the list.
func patternBoard(n *ntuple.Network, squares []int, description string, inside func(i int) (piece, attrs)) piece {
	columns, rows := n.Size()
	var cells []any
	var texts []string
	for square := 1; square <= columns*rows; square++ {
		content, a := piece{"&nbsp;", "."}, attrs{"style", unseenPaint}
		if i := slices.Index(squares, square); i >= 0 {
			content, a = inside(i)
		}
		cells, texts = append(cells, el("td", a, content.html)), append(texts, content.text)
	}
	a := attrs{"class", "board small", "border", "1", "aria-label", description}
	return piece{boardTable(a, "", "small", columns, slices.Collect(slices.Chunk(cells, columns))), layOut(texts, columns)}
}

// Patterns shows how far a network has come, and where its patterns lie.
func (p Painter) Patterns(name string, n *ntuple.Network) View {
	patterns := n.Patterns()
	var boards []piece
	for i, squares := range patterns[:min(len(patterns), mostPatterns)] {
		label, numbers := p.Text("patterns.label", i+1), squareNumbers(squares)
		listed := label + ": " + strings.Join(numbers, ", ")
		board := patternBoard(n, squares, listed, func(i int) (piece, attrs) {
			return piece{html: el("span", attrs{"style", "font-size:11px"}, numbers[i])}, nil
		})
		boards = append(boards, piece{remark(label).html + board.html, listed})
	}
	pieces := []piece{heading(name), paragraph(p.PatternCounts(n)), beside(boards...)}
	if len(patterns) > mostPatterns {
		pieces = append(pieces, remark(p.Text("patterns.more", len(patterns)-mostPatterns)))
	}
	if len(n.Symmetries) > 1 {
		pieces = append(pieces, remark(p.Text("patterns.mirrored")))
	}
	return compose("patterns", nil, pieces...)
}

// Pattern shows one pattern on the board, with the fillings that are best and worst for the first side.
func (p Painter) Pattern(name string, n *ntuple.Network, number int, best, worst []ntuple.Filling) View {
	squares, first := n.Patterns()[number-1], p.SideName(n.Game().Start(), game.First)
	title := heading(p.Text("patterns.title", name, number, squareNumbers(squares), len(squares)))
	if len(best)+len(worst) == 0 {
		return compose("pattern", nil, title, paragraph(p.Text("patterns.untrained")))
	}
	key := message.Key("patterns.key")
	if slices.ContainsFunc(n.Kinds, func(k ntuple.Kind) bool { return k.Symbol == ntuple.Playable }) {
		key = "patterns.key.playable"
	}
	return compose("pattern", nil, title,
		p.fillings(p.Text("patterns.best", first), n, squares, best),
		p.fillings(p.Text("patterns.worst", first), n, squares, worst), remark(p.Text(key)))
}

func (p Painter) fillings(title string, n *ntuple.Network, squares []int, fillings []ntuple.Filling) piece {
	if len(fillings) == 0 {
		return piece{}
	}
	var cards []piece
	for _, f := range fillings {
		var holds []string
		for _, kind := range f.Holds {
			holds = append(holds, KindText(kind))
		}
		board := patternBoard(n, squares, strings.Join(holds, " "), func(i int) (piece, attrs) {
			if f.Holds[i].Symbol <= 0 {
				return piece{el("span", nil, holds[i]), holds[i]}, nil
			}
			return piece{el("b", nil, holds[i]), holds[i]}, class("side" + strconv.Itoa(int(f.Holds[i].Side)))
		})
		weight, turn := signed(f.Weight, 2), p.Text("view.turn", p.SideName(n.Game().Start(), f.Turn))
		caption := piece{el("p", nil, swatch(scaleFor(f.Weight).paint(f.Weight), weight), " "+turn), weight + "  " + turn}
		cards = append(cards, stack(caption, board))
	}
	return stack(heading(title), piece{beside(cards...).html, sideBySide(cards)})
}

// sideBySide sets the texts of pieces, which have as many lines each, in columns.
func sideBySide(pieces []piece) string {
	const gap = 4
	lines := make([]string, strings.Count(pieces[0].text, "\n")+1)
	edge := 0
	for _, p := range pieces {
		widest := 0
		for i, line := range strings.Split(p.text, "\n")[:len(lines)] {
			lines[i] += strings.Repeat(" ", edge-len([]rune(lines[i]))) + line
			widest = max(widest, len([]rune(line)))
		}
		edge += widest + gap
	}
	return strings.Join(lines, "\n")
}

// PatternCurve shows a network's exams so far, while it trains up to a total of goal games.
func (p Painter) PatternCurve(name string, n *ntuple.Network, goal int) View {
	title, curve := p.Text("view.curve", name), n.Curve()
	if n.Games() < goal {
		title = p.Text("view.curve.training", name, n.Games(), goal)
	}
	if len(curve) == 0 { // An exercise's check trains without exams.
		return compose("curve", nil, heading(title), paragraph(p.PatternCounts(n)))
	}
	line := seriesOf(shortened(name, 16), curve, func(e ntuple.Point) int { return e.Games }, func(e ntuple.Point) float64 { return 100 * e.Share })
	c := chart{
		series: []series{line}, xLabel: p.Text("view.curve.x"), yLabel: p.Text("patterns.curve.y", ntuple.ExamDepth),
		right: float64(goal), high: 100, unit: p.percentSign(),
	}
	share := curve[len(curve)-1].Share
	low, high := stats.Wilson(share, ntuple.ExamGames)
	exam := p.Text("patterns.curve.exam", ntuple.ExamGames, ntuple.ExamDepth, p.Percent(share, 1), p.Percent(low, 1), p.Percent(high, 1))
	return compose("curve", nil, heading(title), piece{html: p.plot(c, exam)}, paragraph(p.PatternCounts(n)), paragraph(exam))
}
