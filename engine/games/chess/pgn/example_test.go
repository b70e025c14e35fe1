package pgn_test

import (
	"fmt"

	"github.com/samuel/samuel/engine/games/chess/pgn"
)

// A bad game is reported, and does not hide those after it.
func ExampleRead() {
	const text = `
[White "Ana"]
1. e4 e5 2. Ke3 *

[White "Ben"]
1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6?? {3... g6 was needed} 4. Qxf7# 1-0`
	for g, err := range pgn.Read(text) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(g.Tag("White"), g.Result, "in", len(g.Moves), "plies")
	}
	// Output:
	// game 1, 2."Ke3": no legal move has that name
	// Ben 1-0 in 7 plies
}
