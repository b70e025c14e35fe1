package belief_test

import (
	"fmt"

	"github.com/samuel/samuel/engine/pokemon/belief"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

func ExampleBelief() {
	tracker := observe.Spectate(0)
	for _, line := range []string{
		"|switch|p1a: Garchomp|Garchomp|100/100",
		"|switch|p2a: Blissey|Blissey|100/100",
		"|turn|1",
		"|-sidestart|p2: Bo|move: Stealth Rock",
		"|switch|p2a: Kingambit|Kingambit|100/100", // and the rocks do not hurt it
		"|upkeep",
		"|turn|2",
	} {
		tracker.Hear(line)
	}
	state := belief.New().Sample(tracker.View(), nil)
	fmt.Println(state.Sides[1].Out().Item)
	// Output: Heavy-Duty Boots
}
