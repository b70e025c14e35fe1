package arena_test

import (
	"context"
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/tictactoe"
)

func ExampleMatch() {
	rules := game.Policy(tictactoe.FiveSteps)
	score, err := arena.Match(context.Background(), tictactoe.Game{}, rules, game.Random(), 200, game.NewDice(1, 0), nil)
	if err != nil {
		log.Fatal(err)
	}
	low, high := score.Interval()
	fmt.Println(score.Wins, "wins,", score.Draws, "draws,", score.Losses, "losses")
	fmt.Printf("%.2f of the points, and in truth from %.2f to %.2f\n", score.Share(), low, high)
	// Output:
	// 174 wins, 18 draws, 8 losses
	// 0.92 of the points, and in truth from 0.87 to 0.95
}
