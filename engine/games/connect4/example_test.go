package connect4_test

import (
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/connect4"
)

func Example() {
	s, err := connect4.Game{}.Parse("445566") // the columns played so far
	if err != nil {
		log.Fatal(err)
	}
	for _, column := range s.Moves() {
		if game.Wins(s, column) {
			fmt.Println("column", column, "makes the line", s.Play(column).(connect4.Board).Line())
		}
	}
	// Output:
	// column 3 makes the line [38 39 40 41]
	// column 7 makes the line [39 40 41 42]
}
