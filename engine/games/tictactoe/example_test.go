package tictactoe_test

import (
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/tictactoe"
)

func Example() {
	s, err := tictactoe.Game{}.Parse("XX. .O. ...")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("O blocks at", tictactoe.FiveSteps(s))

	s = s.Play(9).Play(3) // but it plays elsewhere
	fmt.Println(s, "won by X:", s.Outcome() == game.FirstWins, s.(game.Placement).Line())
	// Output:
	// O blocks at [3]
	// XXX.O...O won by X: true [1 2 3]
}
