package chess

import (
	"math/rand/v2"
	"testing"
)

func TestPackedSumsVoteAsSingleNeuronsWould(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	some := func(most int) (values [neurons]int16) {
		for i := range values {
			values[i] = int16(rng.IntN(2*most+1) - most)
		}
		return values
	}
	for range 500 {
		var fast, plain sums
		each, say := some(400), some(4800)
		bias := packed(&each, zero)
		for range rng.IntN(30) {
			in, out := some(1+rng.IntN(480)), some(20)
			added, taken := packed(&in, 0), packed(&out, 0)
			add(&fast, &added)
			subtract(&fast, &taken)
			addPlainly(&plain, &added)
			subtractPlainly(&plain, &taken)
			for i := range each {
				each[i] += in[i] - out[i]
			}
		}
		want := 0
		for i, sum := range each {
			on := int(min(max(sum, 0), lit-1))
			want += on * on >> coarse * int(say[i])
		}
		if got := [2]int{vote(&fast, &bias, &say), votePlainly(&plain, &bias, &say)}; got != [2]int{want, want} {
			t.Fatalf("the neurons %v vote %v, want %d", each, got, want)
		}
	}
}
