package maze_test

import (
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/maze"
	"github.com/samuel/samuel/engine/qlearn"
)

// A walker learns that the coin is worth the longer way round.
func Example() {
	g, err := maze.New(`
		S..G
		.##.
		.$..`, 0)
	if err != nil {
		log.Fatal(err)
	}
	settings, dice := qlearn.Usual(g), game.NewDice(1, 0)
	settings.Epsilon = 1 // it must wander to find the coin
	agent, err := qlearn.New(g, settings)
	if err != nil {
		log.Fatal(err)
	}
	if err := agent.Train(300, dice); err != nil {
		log.Fatal(err)
	}
	walk := arena.Play(g, agent.Policy(), nil, game.First, dice)
	for i, m := range walk.Moves {
		fmt.Print(game.MoveName(walk.States[i], m))
	}
	fmt.Println(" pays", walk.Paid)
	// Output:
	// ↓↓→→→↑↑ pays 3
}
