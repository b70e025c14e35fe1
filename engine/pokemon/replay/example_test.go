package replay_test

import (
	"fmt"
	"os"

	"github.com/samuel/samuel/engine/pokemon/replay"
)

// Each decision of either player becomes an example for a net.
func Example() {
	text, err := os.ReadFile("testdata/battle.log")
	if err != nil {
		panic(err)
	}
	r, err := replay.Parse(string(text))
	if err != nil {
		panic(err)
	}
	fmt.Println("rated", r.Rating, "with", len(r.Examples()), "decisions")

	_, err = replay.Parse("|tier|[Gen 8] OU")
	fmt.Println(err)
	// Output:
	// rated 1480 with 14 decisions
	// replay: format "[Gen 8] OU"
}
