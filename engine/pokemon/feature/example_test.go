package feature_test

import (
	"fmt"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/feature"
)

// The same battle is a different position for each side.
func ExampleOf() {
	alone := func(species, move string) dex.Team {
		return dex.Team{{Species: dex.SpeciesNamed(species), Level: 100, Moves: [4]dex.MoveID{dex.MoveNamed(move)}}}
	}
	state := battle.New([2]dex.Team{alone("Garchomp", "Earthquake"), alone("Heatran", "Flamethrower")})
	for side := range 2 {
		position := feature.Of(&state, side)
		fmt.Println(state.Sides[side].Out().Species.Name, "is ahead:", position.Lead > 0)
	}
	// Output:
	// Garchomp is ahead: true
	// Heatran is ahead: false
}
