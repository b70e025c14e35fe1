package view

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

// crowded is as large and as awkward as a turn of a battle gets.
func crowded() Payoffs {
	m := Payoffs{Title: "<script>", RowTitle: "Ours <b>", ColTitle: "Theirs"}
	for i := range 14 {
		m.Rows, m.Cols = append(m.Rows, fmt.Sprint("Headlong Rush <i> + Tera ", i)), append(m.Cols, fmt.Sprint("Switch to Samurott-Hisui ", i))
		m.RowMix, m.ColMix, m.Cells = append(m.RowMix, float64(i)/91), append(m.ColMix, float64(13-i)/91), append(m.Cells, nil)
		for c := range 14 - i/13 {
			m.Cells[i] = append(m.Cells[i], math.Sin(float64(i*c)))
		}
	}
	m.Cells[2][3] = math.NaN()
	return m
}

func TestACrowdedMatrixKeepsItsGapsAndItsTextAsText(t *testing.T) {
	v := Painter{}.Matrix(crowded())
	for _, tag := range []string{"<script>", "<b>", "<i>", "NaN"} {
		if strings.Contains(v.HTML, tag) {
			t.Errorf("the page has %s", tag)
		}
	}
	if strings.Count(v.HTML, ">?</td>") != 2 || strings.Count(v.Text, "?") != 2 || !strings.Contains(v.Text, "(14) Switch to Samurott-Hisui 13") {
		t.Errorf("want two gaps and numbered columns in:\n%s", v.Text)
	}
}

func TestTheLegendHasOnlyTheSignsThatTheGameHas(t *testing.T) {
	for _, c := range []struct {
		payoff, reach float64
		below, above  bool
	}{{8, 0, false, true}, {-8, 0, true, false}, {8, 8, true, true}} {
		page := Painter{}.Matrix(Payoffs{Rows: []string{"a"}, Cols: []string{"b"}, Cells: [][]float64{{c.payoff}}, Reach: c.reach}).HTML
		if strings.Contains(page, "\u00a0-4\u00a0") != c.below || strings.Contains(page, "\u00a0+4\u00a0") != c.above {
			t.Errorf("%+v gives %s", c, page)
		}
	}
}

func TestPayoffsAreWrittenToSuitTheirSize(t *testing.T) {
	for _, c := range []struct {
		reach, value float64
		want         string
	}{{90, 70, "+70"}, {90, 69.671, "+69.67"}, {1, -1e-17, "0"}, {1, -1.0 / 3, "-0.333"}, {0.002, 0.00125, "+0.00125"}, {1e-9, 5e-10, "+5e-10"}, {1e9, -2e8, "-2e+08"}} {
		if got := (Payoffs{Reach: c.reach}).Amount(c.value); got != c.want {
			t.Errorf("%v on a scale of %v is %q, want %q", c.value, c.reach, got, c.want)
		}
	}
}
