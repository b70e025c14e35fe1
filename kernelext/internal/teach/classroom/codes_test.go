package classroom

import (
	"strings"
	"testing"
	"time"
)

func TestCodesUseEverySymbolInEveryPlaceAndNeverRepeat(t *testing.T) {
	codes, seen := map[string]bool{}, map[[2]int]bool{}
	for range 2000 {
		code := plainCode(newCode())
		codes[code] = true
		for place, symbol := range code {
			seen[[2]int{place, strings.IndexRune(codeSymbols, symbol)}] = true
		}
	}
	if len(codes) != 2000 || len(seen) != 12*32 {
		t.Errorf("%d codes, with %d pairs of a place and a symbol", len(codes), len(seen))
	}
}

func TestACodeIsReadHoweverItIsTyped(t *testing.T) {
	for _, typed := range []string{"10VB-CDEF-GH23", " 10vb cdef gh23\n", "lOUBCDEFGH23", "ioVB–CDEF–GH23"} {
		if got := plainCode(typed); got != "10VBCDEFGH23" {
			t.Errorf("%q is read as %q", typed, got)
		}
	}
}

func TestWrongCodesAreSlowedAndThenForgiven(t *testing.T) {
	var b brake
	now := time.Unix(1e9, 0)
	for round := range 2 {
		for try := 1; try <= 41; try++ {
			wait, answered := b.wait(now)
			if want := time.Duration(max(0, try-30)) * time.Second / 2; answered != (try <= 40) || answered && wait != want {
				t.Fatalf("round %d, try %d: waits %v, %v", round, try, wait, answered)
			}
		}
		now = now.Add(20 * time.Second)
	}
}
