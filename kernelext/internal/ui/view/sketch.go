package view

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// sketch is [Painter.plot] in characters, for a terminal. Where lines cross, the first shows.
func (p Painter) sketch(c chart) string {
	const columns, rows, marks = 60, 9, "*.o+x#"
	c.fit()
	span := max(c.high-c.low, 1e-3)
	canvas := make([][]byte, rows)
	for row := range canvas {
		canvas[row] = []byte(strings.Repeat(" ", columns))
	}
	var legend []string
	for n, s := range slices.Backward(c.series) {
		mark := marks[n%len(marks)]
		legend = slices.Insert(legend, 0, fmt.Sprintf("%c %s", mark, s.name))
		for i := range s.xs {
			from := max(i-1, 0)
			column := func(i int) int { return int(math.Round((columns - 1) * s.xs[i] / max(c.right, 1))) }
			for x, end := column(from), column(i); x <= end; x++ {
				y := s.ys[i] + (s.ys[from]-s.ys[i])*float64(end-x)/float64(max(end-column(from), 1))
				canvas[min(max(int(math.Round((rows-1)*(c.high-y)/span)), 0), rows-1)][x] = mark
			}
		}
	}
	var lines []string
	for row, line := range canvas {
		value := ""
		if row%2 == 0 {
			value = fmt.Sprintf("%.3f", c.high-span*float64(row)/(rows-1)) + c.unit
		}
		lines = append(lines, strings.TrimRight(fmt.Sprintf("%7s |%s", value, line), " "))
	}
	const margin = "        "
	return strings.Join(append(lines,
		margin+"+"+strings.Repeat("-", columns),
		fmt.Sprintf("%s0%*s", margin, columns, p.Count(int(c.right))+" "+c.xLabel),
		margin+strings.Join(legend, "   "),
	), "\n")
}
