package solver_test

import (
	"context"
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/games/connect4"
	"github.com/samuel/samuel/engine/games/connect4/solver"
)

func ExampleSolver_Solve() {
	s, err := connect4.Game{}.Parse("4455")
	if err != nil {
		log.Fatal(err)
	}
	exact := solver.Solver{Budget: 1_000_000}
	score, err := exact.Solve(context.Background(), s.(connect4.Board))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("X wins with its disc number", 22-score)
	// Output:
	// X wins with its disc number 4
}
