package ntuple_test

import (
	"fmt"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/connect4"
	"github.com/samuel/samuel/engine/ntuple"
)

// Nobody tells the network to block three in a row.
func Example() {
	n, _ := ntuple.New(connect4.Game{}, nil)
	n.Train(3000, game.NewDice(1, 0))
	threat, _ := connect4.Game{}.Parse("11223")
	fmt.Println(n.Policy()(threat))
	// Output: [4]
}
