package battle_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/team"
)

func Example() {
	var teams [2]dex.Team
	for side, text := range []string{
		"Garchomp\nAbility: Rough Skin\n- Earthquake\n- Swords Dance",
		"Heatran\nAbility: Flash Fire\n- Lava Plume",
	} {
		var err error
		if teams[side], err = team.Parse(text); err != nil {
			log.Fatal(err)
		}
	}
	sim := battle.Simulator{Dice: battle.Fair(rand.New(rand.NewPCG(1, 2)))}
	now := battle.New(teams)
	sim.Play(&now, [2]battle.Action{battle.SwitchTo(0), battle.SwitchTo(0)})

	// To look ahead, play on a copy.
	for place, move := range now.Sides[0].Out().Moves[:2] {
		next := now
		sim.Play(&next, [2]battle.Action{battle.UseMove(place, false), battle.UseMove(0, false)})
		fmt.Printf("%v leaves Heatran at %s\n", move, next.Sides[1].Out().Health(true))
	}
	// Output:
	// Earthquake leaves Heatran at 0 fnt
	// Swords Dance leaves Heatran at 323/323
}
