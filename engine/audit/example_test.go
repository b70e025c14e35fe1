package audit_test

import (
	"context"
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/tictactoe"
)

// The five-step player seldom loses to chance, but a fork beats it.
func ExampleRun() {
	verdict, err := audit.Run(context.Background(), tictactoe.Game{}, game.Policy(tictactoe.FiveSteps))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("unbeatable:", verdict.Unbeatable())
	asO := verdict.Seats[game.Second]
	fmt.Println("as O it can lose", asO.LosingLines, "games, such as", asO.ShortestLoss.Moves)
	// Output:
	// unbeatable: false
	// as O it can lose 880 games, such as [1 3 2 7 5 8 9]
}
