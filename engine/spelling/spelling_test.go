package spelling

import "testing"

func TestEachSlipCountsOnce(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want int
	}{
		{"", "", 0}, {"", "año", 3}, {"kitten", "sitting", 3}, {"saturday", "sunday", 3},
		{"Mvoe", "Move", 1}, {"ano", "año", 1}, {"aba", "bab", 2}, {"ab", "aba", 1},
		{"ca", "abc", 3}, // letters that were swapped are not edited again
	} {
		if there, back := Distance(c.a, c.b), Distance(c.b, c.a); there != c.want || back != c.want {
			t.Errorf("%q and %q are %d and %d apart, want %d", c.a, c.b, there, back, c.want)
		}
	}
}
