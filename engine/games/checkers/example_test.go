package checkers_test

import (
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/checkers"
)

// A capture is compulsory, and goes on while the piece can jump.
func Example() {
	s, err := checkers.Game{}.Parse("B:W14,23,32:B1,9")
	if err != nil {
		log.Fatal(err)
	}
	for _, m := range s.Moves() {
		fmt.Println(game.MoveName(s, m), "leaves", s.Play(m))
	}
	// Output:
	// 9x18x27 leaves W:W32:B1,27
}

// Nobody tells the learner that pieces are worth having.
func ExampleLearner() {
	var l checkers.Learner
	l.Train(30, game.NewDice(1, 0))
	fmt.Println("men are good:", l.Weights[checkers.Men] > 0)
	fmt.Println("kings are good:", l.Weights[checkers.Kings] > 0)
	// Output:
	// men are good: true
	// kings are good: true
}
