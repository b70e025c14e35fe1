package roster_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/roster"
	"github.com/samuel/samuel/engine/pokemon/team"
)

// A name gives an entrant, which makes a new player for each game.
func ExampleOpen() {
	names := [2]string{"heuristic", "random"}
	var players [2]match.Player
	for seat, name := range names {
		enter, err := roster.Open(name, roster.Options{Nodes: 200})
		if err != nil {
			log.Fatal(err)
		}
		if players[seat], err = enter(1); err != nil {
			log.Fatal(err)
		}
	}
	rng := rand.New(rand.NewPCG(1, 2))
	game, err := match.NewGame(match.NewModel(), match.Setup{Seed: 1, Teams: [2]dex.Team{team.Compose(rng), team.Compose(rng)}})
	if err != nil {
		log.Fatal(err)
	}
	result, err := game.Play(players)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(names[result.Winner], "wins")
	// Output: heuristic wins
}
