package view

import (
	"math"
	"strings"
)

// A chart is lines over a shared horizontal axis that starts at zero.
type chart struct {
	series         []series
	xLabel, yLabel string
	// The axes reach at least this far.
	right, low, high float64
	// unit follows each number on the vertical axis.
	unit string
	// pens, unless nil, picks each line's place among the strokes.
	pens []int
}

// percentSign is the unit of an axis of percentages, which Spanish sets off with a space.
func (p Painter) percentSign() string { return strings.TrimPrefix(p.Percent(0, 0), "0") }

type series struct {
	name   string
	xs, ys []float64
}

// seriesOf makes a line through some points, each of which lies at its x and y.
func seriesOf[P any](name string, points []P, x func(P) int, y func(P) float64) series {
	s := series{name: name}
	for _, point := range points {
		s.xs, s.ys = append(s.xs, float64(x(point))), append(s.ys, y(point))
	}
	return s
}

// Each line differs in its dashes too, for a projector or a printer that loses colour.
var strokes = []struct{ colour, dashes string }{
	{blue, "none"}, {grey, "2 4"}, {orange, "8 4"}, {green, "12 3 2 3"}, {purple, "4 3"}, {ink, "1 3"},
}

// ticks returns round numbers that cover low to high.
func ticks(low, high float64) []float64 {
	rough := max(high-low, 1e-9) / 5
	step := math.Pow(10, math.Floor(math.Log10(rough)))
	for _, times := range []float64{1, 2, 5, 10} {
		if step*times >= rough*0.999 {
			step *= times
			break
		}
	}
	var marks []float64
	for n := math.Floor(low / step); len(marks) < 2 || marks[len(marks)-1] < high; n++ {
		marks = append(marks, n*step)
	}
	return marks
}

// fit stretches the axes to hold every point.
func (c *chart) fit() {
	for _, s := range c.series {
		for i := range s.xs {
			c.right, c.low, c.high = max(c.right, s.xs[i]), min(c.low, s.ys[i]), max(c.high, s.ys[i])
		}
	}
}

func (p Painter) plot(c chart, description string) markup {
	const width, height, left, right, top, bottom = 680, 280, 64.0, 510.0, 16.0, 232.0
	c.fit()
	across, up := ticks(0, max(c.right, 5)), ticks(c.low, c.high)
	x := func(v float64) float64 { return left + (right-left)*v/across[len(across)-1] }
	y := func(v float64) float64 { return bottom - (bottom-top)*(v-up[0])/(up[len(up)-1]-up[0]) }
	shapes := []any{
		label((left+right)/2, height-8, "middle", c.xLabel),
		label(-(top+bottom)/2, 16, "middle", c.yLabel, "transform", "rotate(-90)"),
	}
	for _, v := range up {
		shapes = append(shapes, segment(left, y(v), right, y(v), "stroke", gridLine), label(left-6, y(v)+4, "end", exact(v)+c.unit))
	}
	for _, v := range across {
		shapes = append(shapes, segment(x(v), bottom, x(v), bottom+4, "stroke", grey), label(x(v), bottom+18, "middle", p.Count(int(v))))
	}
	for i, s := range c.series {
		stroke := strokes[i%len(strokes)]
		if c.pens != nil {
			stroke = strokes[c.pens[i]]
		}
		pen := attrs{"stroke", stroke.colour, "stroke-width", "2.5", "stroke-dasharray", stroke.dashes, "fill", "none"}
		var points strings.Builder
		for j := range s.xs {
			points.WriteString(pixel(x(s.xs[j])) + "," + pixel(y(s.ys[j])) + " ")
		}
		key := top + 10 + 22*float64(i)
		shapes = append(shapes, el("polyline", append(pen, "points", points.String())),
			segment(right+14, key, right+42, key, pen...), label(right+48, key+4, "start", s.name))
		if last := len(s.xs) - 1; last >= 0 {
			shapes = append(shapes, dot(x(s.xs[last]), y(s.ys[last]), 3.5, stroke.colour))
		}
	}
	return picture(width, height, description, shapes...)
}
