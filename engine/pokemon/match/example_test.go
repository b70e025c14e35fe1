package match_test

import (
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/team"
)

// A game is taken one choice at a time, as a person or a learner needs. [match.Game.Play] would ask two
// players instead, and the example of package pokemon plays a whole series.
func ExampleGame() {
	var setup match.Setup
	for seat, text := range []string{
		"Garchomp\nAbility: Rough Skin\n- Earthquake",
		"Heatran\nAbility: Flash Fire\n- Lava Plume",
	} {
		var err error
		if setup.Teams[seat], err = team.Parse(text); err != nil {
			log.Fatal(err)
		}
	}
	game, err := match.NewGame(match.NewModel(), setup)
	if err != nil {
		log.Fatal(err)
	}
	for seat := 0; !game.Over(); seat = 1 - seat {
		if !game.Waiting(seat) {
			continue
		}
		if err := game.Choose(seat, game.View(seat).Legal.Nth(0)); err != nil {
			log.Fatal(err)
		}
	}
	result := game.Result()
	fmt.Println("seat", result.Winner, "wins in turn", result.Turns)
	// Output: seat 0 wins in turn 1
}
