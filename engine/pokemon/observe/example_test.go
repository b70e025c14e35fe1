package observe_test

import (
	"fmt"

	"github.com/samuel/samuel/engine/pokemon/observe"
)

func ExampleTracker() {
	tracker := observe.Spectate(0)
	for _, line := range []string{
		"|switch|p1a: Great Tusk|Great Tusk|100/100",
		"|switch|p2a: Sparky|Zapdos|100/100",
		"|turn|1",
		"|move|p1a: Great Tusk|Ice Spinner|p2a: Sparky",
		"|-damage|p2a: Sparky|52/100",
		"|-status|p1a: Great Tusk|par|[from] ability: Static|[of] p2a: Sparky",
		"|-heal|p2a: Sparky|58/100|[from] item: Leftovers",
	} {
		tracker.Hear(line)
	}
	foe := tracker.View().Sides[observe.Foe].Out()
	fmt.Println(foe.Species.Name, foe.HP, foe.Ability, foe.Holds())
	// Output: Zapdos 58 Static Leftovers
}
