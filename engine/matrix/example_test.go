package matrix_test

import (
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/matrix"
)

// The kicker is better to the left, yet must not always kick there.
func Example() {
	penalties, err := matrix.New([][]float64{
		{60, 90}, // goals in 100 kicks to the left, if the keeper dives left or right
		{85, 40}, // and in 100 to the right
	})
	if err != nil {
		log.Fatal(err)
	}
	best := penalties.Solve()
	fmt.Printf("mixing %.2f scores %.0f\n", best.Row, best.Value)

	goals, _ := penalties.Guarantee([]float64{1, 0})
	fmt.Printf("always left scores %.0f\n", goals)
	// Output:
	// mixing [0.60 0.40] scores 70
	// always left scores 60
}
