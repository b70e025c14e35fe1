package view

import "testing"

func TestOnlyMillionsAreWrittenWithAPowerOfTen(t *testing.T) {
	for value, want := range map[float64]string{0: "0", 0.5: "+0.50", -999: "-999.00", 2660.4: "+2660", -133000: "-133000", 2.5e9: "2.5e+09"} {
		if got := signed(value, 2); got != want {
			t.Errorf("%v is written %s, want %s", value, got, want)
		}
	}
}
