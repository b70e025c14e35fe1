package view

import (
	"encoding/base64"
	"fmt"
	"strings"
)

// The colours of a picture that change with the theme, as they are in the light one.
const (
	paper    = "#ffffff"
	ink      = "#24272b"
	faintInk = "#5f6672"
	gridLine = "#d5d9de"
	wall     = "#3b4048"
)

var inTheDark = [][2]string{{paper, "#111"}, {ink, "#eceef1"}, {faintInk, "#aab1bc"}, {gridLine, "#3d424a"}, {wall, "#6d747f"}}

// picture wraps shapes as an image, which unlike inline SVG survives in an untrusted notebook.
//
// Inside an image, prefers-color-scheme is the color-scheme of the element that shows it,
// which JupyterLab sets from its theme. The image brings its own paper, so that it
// can still be read in a browser that asks the system instead.
func picture(width, height int, description string, shapes ...any) markup {
	w, h := fmt.Sprint(width), fmt.Sprint(height)
	drawn := el("rect", attrs{"width", w, "height", h, "rx", "6", "fill", paper}) + el("g", attrs{"fill", ink}, shapes...)
	var dark strings.Builder
	for _, pair := range inTheDark {
		for _, property := range []string{"fill", "stroke"} {
			if use := property + `="` + pair[0] + `"`; strings.Contains(string(drawn), use) {
				fmt.Fprintf(&dark, "[%s]{%s:%s}", use, property, pair[1])
			}
		}
	}
	svg := el("svg", attrs{
		"xmlns", "http://www.w3.org/2000/svg", "width", w, "height", h, "viewBox", "0 0 " + w + " " + h,
		"font-family", "sans-serif", "font-size", "13",
	}, el("style", nil, "@media (prefers-color-scheme:dark){"+dark.String()+"}"), drawn)
	return el("img", attrs{"alt", description, "width", w, "src", "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(svg))})
}

func pixel(x float64) string { return fmt.Sprintf("%.1f", x) }

func label(x, y float64, anchor, text string, extra ...string) markup {
	return el("text", append(attrs{"x", pixel(x), "y", pixel(y), "text-anchor", anchor}, extra...), text)
}

func segment(x1, y1, x2, y2 float64, extra ...string) markup {
	return el("line", append(attrs{"x1", pixel(x1), "y1", pixel(y1), "x2", pixel(x2), "y2", pixel(y2)}, extra...))
}

func dot(x, y, radius float64, colour string) markup {
	return el("circle", attrs{"cx", pixel(x), "cy", pixel(y), "r", pixel(radius), "fill", colour})
}

// errorBar draws an estimate inside its interval, on a line from left to right. All are in pixels.
func errorBar(left, low, estimate, high, right, y, thickness float64) markup {
	return segment(left, y, right, y, "stroke", gridLine, "stroke-width", "2") +
		segment(low, y, high, y, "stroke", blue, "stroke-opacity", "0.6", "stroke-width", pixel(thickness)) +
		dot(estimate, y, thickness/3, ink)
}
