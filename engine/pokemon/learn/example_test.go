package learn_test

import (
	"context"
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/pokemon/bot"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/learn"
	"github.com/samuel/samuel/engine/pokemon/neural"
)

// A net imitates the bot's choices in a few games, and is measured on others. [learn.Run]
// does the same at length, with checkpoints and rounds of self-play.
func Example() {
	play := learn.SelfPlay{Bot: bot.Options{Nodes: 20}, Lambda: 1}
	seen, err := play.Play(context.Background(), 1, 0, 4, nil)
	if err != nil {
		log.Fatal(err)
	}
	unseen, err := play.Play(context.Background(), 1, 4, 2, nil)
	if err != nil {
		log.Fatal(err)
	}
	net, rules := neural.New(neural.Config{Width: 16, Blocks: 1, Heads: 2}, 1), learn.Calibrate(seen)
	before := learn.Measure(net, rules, unseen)

	batch := make([]*feature.Example, len(seen))
	for i := range seen {
		batch[i] = &seen[i]
	}
	trainer := neural.NewTrainer(net, 1, 1)
	for range 10 {
		trainer.Step(batch, 0.01)
	}
	after := learn.Measure(net, rules, unseen)
	fmt.Println("it foretells the choices of", after.Games, "other games better:", after.PolicyLoss < before.PolicyLoss)
	// Output: it foretells the choices of 2 other games better: true
}
