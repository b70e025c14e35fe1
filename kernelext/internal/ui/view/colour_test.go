package view

import (
	"fmt"
	"math"
	"testing"
)

// luminance is WCAG's, of a colour such as #2f80d8.
func luminance(colour string) (sum float64) {
	var rgb [3]uint8
	_, _ = fmt.Sscanf(colour, "#%02x%02x%02x", &rgb[0], &rgb[1], &rgb[2])
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		sum += weight * math.Pow((float64(rgb[i])/255+0.055)/1.055, 2.4)
	}
	return sum
}

func TestEveryLineOfAChartStandsOutInBothThemes(t *testing.T) {
	for _, stroke := range strokes {
		dark := stroke.colour
		for _, pair := range inTheDark {
			if pair[0] == stroke.colour {
				dark = pair[1]
			}
		}
		// In a striped table, JupyterLab's dark paper is as light as this.
		onLight, onDark := 1.05/(luminance(stroke.colour)+0.05), (luminance(dark)+0.05)/(luminance("#212121")+0.05)
		if min(onLight, onDark) < 3 {
			t.Errorf("%s has a contrast of %.1f in the light and %.1f in the dark", stroke.colour, onLight, onDark)
		}
	}
}
