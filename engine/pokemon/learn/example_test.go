package learn_test

import (
	"context"
	"fmt"

	"github.com/samuel/samuel/engine/pokemon/bot"
	"github.com/samuel/samuel/engine/pokemon/learn"
	"github.com/samuel/samuel/engine/pokemon/neural"
)

// A net that has learnt nothing is measured beside the rules, on games that they were not calibrated on.
func Example() {
	play := learn.SelfPlay{Bot: bot.Options{Nodes: 20}, Lambda: 1}
	examples, err := play.Play(context.Background(), 1, 0, 3, nil)
	if err != nil {
		panic(err)
	}
	others, err := play.Play(context.Background(), 1, 3, 2, nil)
	if err != nil {
		panic(err)
	}
	net := neural.New(neural.Config{Width: 16, Blocks: 1, Heads: 2}, 1)
	scores := learn.Measure(net, learn.Calibrate(examples), others)
	fmt.Println("measured on", scores.Games, "games")
	// Output: measured on 2 games
}
