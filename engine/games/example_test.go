package games_test

import (
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/games"
)

func ExampleOpen() {
	g, err := games.Open("mnk:5,4,3")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Name(), "opens with", len(g.Start().Moves()), "moves")

	_, err = games.Open("go")
	fmt.Println(err)
	// Output:
	// mnk:5,4,3 opens with 20 moves
	// unknown game "go"
}
