package players_test

import (
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/connect4"
	"github.com/samuel/samuel/engine/players"
)

func ExampleOpen() {
	g := connect4.Game{}
	p, err := players.Open(g, "search:2")
	if err != nil {
		log.Fatal(err)
	}
	threatened, err := g.Parse("12121") // X has three in column 1
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Ask(p, threatened, game.NewDice(1, 0)))
	// Output:
	// 1 <nil>
}
