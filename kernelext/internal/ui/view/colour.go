package view

import (
	"fmt"
	"math"
)

// These colours of lines and bars stand out from light paper and from dark.
// Blue against orange can be told apart with any common colour blindness.
const (
	blue   = "#2f80d8"
	orange = "#d9630a"
	grey   = "#7d8590"
	green  = "#12977a"
	purple = "#b061c9"
)

// The colour behind a number is a translucent wash. It darkens light paper and lightens
// dark, so the page's own text colour reads on it in either theme, with no style sheet.
const (
	// unknownWash is for a move never tried, which must not look like a value of zero.
	unknownWash  = "rgba(128,132,140,0.4)"
	unknownPaint = "background-color:" + unknownWash
	// deepestWash is the most opacity at which text keeps a contrast of 4.5 in both themes.
	deepestWash = 0.62
)

// A scale colours values from -reach, orange, through bare paper to +reach, blue.
type scale struct{ reach float64 }

// scaleFor covers the values, and at least -1 to 1 so that most heatmaps can be compared.
func scaleFor(values ...float64) scale {
	s := scale{1}
	for _, v := range values {
		s.reach = max(s.reach, math.Ceil(math.Abs(v)))
	}
	return s
}

func (s scale) wash(value float64) string {
	hue, share := "0,120,235", min(math.Abs(value)/s.reach, 1)
	if value < 0 {
		hue = "240,105,0"
	}
	return fmt.Sprintf("rgba(%s,%.2f)", hue, deepestWash*math.Pow(share, 0.7))
}

func (s scale) paint(value float64) string { return "background-color:" + s.wash(value) }

// cell is a table's cell in the colour of a value.
func (s scale) cell(value float64, text string) piece { return paintedCell(s.paint(value), text) }

func paintedCell(paint, text string) piece { return piece{el("td", attrs{"style", paint}, text), text} }

func swatch(paint, text string) markup {
	return el("span", attrs{"class", "swatch", "style", paint}, "\u00a0"+text+"\u00a0")
}

// bar is a block of colour that stands in a line of text.
func bar(colour string, width, height float64) markup {
	const shape = "display:inline-block;margin-right:4px;vertical-align:middle;width:%.0fpx;height:%.0fpx;background-color:%s"
	return el("span", attrs{"style", fmt.Sprintf(shape, width, height, colour)})
}

func (p Painter) legend(s scale) piece {
	parts := []any{p.Text("view.legend.bad") + " "}
	for _, share := range []float64{-1, -0.5, 0, 0.5, 1} {
		parts = append(parts, swatch(s.paint(share*s.reach), signed(share*s.reach, 1)))
	}
	parts = append(parts, " "+p.Text("view.legend.good")+"\u2003", swatch(unknownPaint, "?"), " "+p.Text("view.legend.unknown"))
	return piece{html: el("p", class("remark"), parts...)}
}
