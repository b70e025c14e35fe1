package view

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Blue against orange can be told apart with any common colour blindness.
const (
	blue   = "#1f66ad"
	orange = "#b84e00"
	grey   = "#6b7280"
	// unknownPaint is for a move never tried, which must not look like a value of zero.
	unknownPaint = "background-color:#c9ccd1;color:#24272b"
)

// A scale colours values from -reach, orange, through white to +reach, blue.
type scale struct{ reach float64 }

// scaleFor covers the values, and at least -1 to 1 so that most heatmaps can be compared.
func scaleFor(values ...float64) scale {
	s := scale{1}
	for _, v := range values {
		s.reach = max(s.reach, math.Ceil(math.Abs(v)))
	}
	return s
}

// colour stays light enough for black numbers at both ends.
func (s scale) colour(value float64) string {
	end, share := [3]float64{74, 150, 222}, min(math.Abs(value)/s.reach, 1)
	if value < 0 {
		end = [3]float64{240, 128, 40}
	}
	channel := func(i int) int { return int(math.Round(255 + (end[i]-255)*math.Pow(share, 0.7))) }
	return fmt.Sprintf("#%02x%02x%02x", channel(0), channel(1), channel(2))
}

func (s scale) paint(value float64) string {
	return "background-color:" + s.colour(value) + ";color:#000"
}

func (p Painter) legend(s scale) piece {
	swatch := func(paint, text string) any {
		return el("span", attrs{"class", "swatch", "style", paint}, " "+text+" ")
	}
	parts := []any{p.Text("view.legend.bad") + " "}
	for _, share := range []float64{-1, -0.5, 0, 0.5, 1} {
		parts = append(parts, swatch(s.paint(share*s.reach), signed(share*s.reach, 1)))
	}
	parts = append(parts, " "+p.Text("view.legend.good")+"\u2003", swatch(unknownPaint, "?"), " "+p.Text("view.legend.unknown"))
	return piece{html: el("p", class("remark"), parts...)}
}

// signed writes a value with its sign and so many decimals. Zero has no sign.
func signed(value float64, decimals int) string {
	if math.Abs(value) >= 1000 {
		return strconv.FormatFloat(value, 'g', 3, 64)
	}
	if value == 0 {
		return "0"
	}
	return fmt.Sprintf("%+.*f", decimals, value)
}

// exact writes a number with the four decimals that a Q-table keeps, less any trailing zeros.
func exact(value float64) string {
	text := strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(value, 'f', 4, 64), "0"), ".")
	if text == "-0" {
		return "0"
	}
	return text
}
