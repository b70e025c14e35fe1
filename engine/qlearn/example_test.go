package qlearn_test

import (
	"context"
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/engine/qlearn"
)

// An agent learns tic-tac-toe from its own games, until an audit can find no way to beat it.
func Example() {
	agent, err := qlearn.New(tictactoe.Game{}, qlearn.Fast())
	if err != nil {
		log.Fatal(err)
	}
	if err := agent.Train(700, game.NewDice(1, 0)); err != nil {
		log.Fatal(err)
	}
	verdict, err := audit.Run(context.Background(), agent.Game(), agent.Policy())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("unbeatable:", verdict.Unbeatable())
	// Output:
	// unbeatable: true
}

// The first game of a newborn: the result reaches back from each side's last move.
func ExampleAgent_Episode() {
	agent, err := qlearn.New(tictactoe.Game{}, qlearn.Classic())
	if err != nil {
		log.Fatal(err)
	}
	report, err := agent.Episode(game.NewDice(1, 0))
	if err != nil {
		log.Fatal(err)
	}
	for _, u := range report.Updates {
		fmt.Printf("%s move %d: reward %v, future %v, value %v\n", u.Before, u.Move, u.Reward, u.Future, u.New)
	}
	// Output:
	// XX.OOXOOX move 3: reward 1, future 0, value 0.2
	// X..OOX.OX move 2: reward 0, future 0.2, value 0.036
	// X..O...OX move 6: reward 0, future 0.036, value 0.0065
	// ...O....X move 1: reward 0, future 0.0065, value 0.0012
	// ......... move 9: reward 0, future 0.0012, value 0.0002
	// XX.OOX.OX move 7: reward -1, future 0, value -0.2
	// X..O.X.OX move 5: reward 0, future 0, value 0
	// X..O....X move 8: reward 0, future 0, value 0
	// ........X move 4: reward 0, future 0, value 0
}
