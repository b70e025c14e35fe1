package dex_test

import (
	"fmt"

	"github.com/samuel/samuel/engine/pokemon/dex"
)

func Example() {
	move, foe := dex.MoveNamed("ice beam").Data(), dex.SpeciesNamed("garchomp")
	fmt.Println(move.Name, "against", foe.Name, foe.Types, "does ×", move.Type.Against(foe.Types))

	jolly, _ := dex.NatureNamed("Jolly")
	set := dex.Set{Species: foe, Level: 100, Nature: jolly, EVs: dex.Stats{dex.Spe: 252}, IVs: dex.Stats{dex.Spe: 31}}
	fmt.Println("Its top speed is", set.Stats()[dex.Spe])
	// Output:
	// Ice Beam against Garchomp [Dragon Ground] does × 4
	// Its top speed is 333
}
