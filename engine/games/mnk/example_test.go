package mnk_test

import (
	"context"
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/games/mnk"
)

// A wider board turns the draw of tic-tac-toe into a win for X.
func ExampleSolve() {
	for _, columns := range []int{3, 4} {
		g, err := mnk.New(columns, 3, 3)
		if err != nil {
			log.Fatal(err)
		}
		score, _, err := mnk.Solve(context.Background(), g.Start())
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(g.Name(), "scores", score)
	}
	// Output:
	// mnk:3,3,3 scores 0
	// mnk:4,3,3 scores 3
}
