package neural_test

import (
	"fmt"
	"math/rand/v2"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/engine/pokemon/team"
)

// A net is taught that one battle is worth 0.5, and that its third Pokémon should lead.
func Example() {
	random := rand.New(rand.NewPCG(1, 2))
	start := battle.New([2]dex.Team{team.Compose(random), team.Compose(random)})
	lead := battle.SwitchTo(2)
	example := feature.Example{Position: feature.Of(&start, 0), Value: 0.5, Result: 1}
	example.Policy[lead] = 1

	net := neural.New(neural.Config{Width: 32, Blocks: 1, Heads: 2}, 1)
	evaluator, out := net.Evaluator(), make([]neural.Output, 1)
	evaluator.Evaluate([]feature.Position{example.Position}, out)
	fmt.Printf("before: lead %.2f\n", out[0].Policy[lead])

	trainer := neural.NewTrainer(net, 0, 1)
	trainer.TagDropout = 0
	for range 300 {
		trainer.Step([]*feature.Example{&example}, 0.001)
	}
	evaluator.Evaluate([]feature.Position{example.Position}, out)
	fmt.Printf("after: lead %.2f, value %.1f\n", out[0].Policy[lead], out[0].Value)
	// Output:
	// before: lead 0.17
	// after: lead 1.00, value 0.5
}
