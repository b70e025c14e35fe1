package search_test

import (
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/connect4"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/engine/search"
)

// Alpha-beta finds the same value as minimax in a thirtieth of the positions.
func ExampleExplore() {
	for _, prune := range []bool{false, true} {
		root, err := search.Explore(tictactoe.Game{}.Start(), search.Plan{Prune: prune})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println("value", root.Value, "after", root.Size, "positions")
	}
	// Output:
	// value 0 after 549946 positions
	// value 0 after 18297 positions
}

// Three moves ahead, even an evaluation that knows nothing sees the two ways to leave three discs open at both ends.
func ExamplePlayer() {
	s, err := connect4.Game{}.Parse("4455")
	if err != nil {
		log.Fatal(err)
	}
	clueless := func(game.State) (float64, error) { return 0, nil }
	thought, err := search.Player{Depth: 3, Evaluate: clueless}.Think(s)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(thought.Moves, "win:", thought.Value > search.Sure/2)
	// Output:
	// [3 6] win: true
}
