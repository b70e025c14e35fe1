package view

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// MaxLines is how many lines a chart has strokes for.
const MaxLines = 6

// maxPoints is about as many points as a line has room for.
const maxPoints = 250

// A Line is a list of finite numbers, with its name if it has one.
type Line struct {
	Name   string
	Values []float64
}

// Begins reports whether later is this line, with or without more numbers.
func (l Line) Begins(later Line) bool {
	return l.Name == later.Name && len(l.Values) <= len(later.Values) && slices.Equal(l.Values, later.Values[:len(l.Values)])
}

// Plot draws each line's numbers against their places, counted from 1.
func (p Painter) Plot(lines []Line) View {
	longest, reach := 0, 0.0
	for _, l := range lines {
		longest = max(longest, len(l.Values))
		for _, v := range l.Values {
			reach = max(reach, math.Abs(v))
		}
	}
	c, group, unit := chart{xLabel: p.Text("table.plot.x")}, (longest+maxPoints-1)/maxPoints, 1.0
	if longest <= 4*maxPoints {
		group = 1
	}
	if reach >= 1e5 || reach > 0 && reach < 0.01 { // or the axis would have no room for its numbers
		power := max(int(math.Floor(math.Log10(reach))), -300)
		unit, c.yLabel = math.Pow10(power), "× 1e"+strconv.Itoa(power)
	}
	if reach/unit < 0.01 {
		c.high = 1
	}
	var summaries []string
	for i, l := range lines {
		name := cmp.Or(l.Name, p.Text("table.plot.list", i+1))
		c.series = append(c.series, means(shortened(name, 17), l.Values, group, unit))
		if len(l.Values) == 0 {
			summaries = append(summaries, p.Text("table.plot.empty", name))
		} else {
			summaries = append(summaries, p.Text("table.plot.summary", name, len(l.Values),
				brief(l.Values[0]), brief(l.Values[len(l.Values)-1]), brief(slices.Min(l.Values)), brief(slices.Max(l.Values))))
		}
	}
	pieces := []piece{{html: p.plot(c, strings.Join(summaries, " "))}}
	if group > 1 {
		pieces = append(pieces, aside(p.Text("table.plot.means", group)))
	}
	for _, summary := range summaries {
		pieces = append(pieces, remark(summary))
	}
	return compose("curve", nil, pieces...)
}

// means returns a line through the mean of each group of numbers, in some unit.
func means(name string, values []float64, group int, unit float64) series {
	s, place := series{name: name}, 0
	for part := range slices.Chunk(values, group) {
		sum := 0.0
		for _, v := range part {
			sum += v / unit
		}
		place += len(part)
		s.xs, s.ys = append(s.xs, float64(place)), append(s.ys, sum/float64(len(part)))
	}
	return s
}

func brief(x float64) string {
	if size := math.Abs(x); size >= 1e9 || size > 0 && size < 0.01 {
		return strconv.FormatFloat(x, 'g', 4, 64)
	}
	return exact(x)
}
