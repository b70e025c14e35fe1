package team_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/pokemon/team"
)

// A team is read as people type it, and written as Showdown does.
func ExampleParse() {
	mine, err := team.Parse("garchomp @ leftovers\nability: rough skin\nevs: 252 attack / 252 speed\n- earthquake")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(team.Export(mine))
	// Output:
	// Garchomp @ Leftovers
	// Ability: Rough Skin
	// EVs: 252 Atk / 252 Spe
	// - Earthquake
}

func ExampleError() {
	_, err := team.Parse("Great Tusk\n- Rapid Spinn")
	if e, ok := errors.AsType[*team.Error](err); ok && e.Flaw == team.UnknownMove {
		fmt.Printf("line %d: did you mean %s?\n", e.Line, e.Near)
	}
	// Output: line 2: did you mean Rapid Spin?
}
