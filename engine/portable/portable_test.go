package portable_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/samuel/samuel/engine/portable"
)

func Example() {
	fmt.Println(portable.Exp(0), portable.Pow(9, 0.5), portable.Tanh(math.Inf(-1)))
	// Output: 1 3 -1
}

func TestTheyAgreeWithPackageMath(t *testing.T) {
	random, unequal := rand.New(rand.NewPCG(1, 2)), 0
	for range 20_000 {
		x := random.NormFloat64() * math.Pow(10, float64(random.IntN(6)-3))
		base := 20 * random.Float64()
		for _, pair := range [][2]float64{{portable.Exp(x), math.Exp(x)}, {portable.Tanh(x), math.Tanh(x)}, {portable.Pow(base, x), math.Pow(base, x)}} {
			if got, want := pair[0], pair[1]; got != want {
				if unequal++; !(math.Abs(got-want) <= 2e-15*math.Abs(want)) {
					t.Fatalf("at %v and %v: got %v, want %v", x, base, got, want)
				}
			}
		}
	}
	t.Logf("%d differ from this processor's in their last bits", unequal)
}
