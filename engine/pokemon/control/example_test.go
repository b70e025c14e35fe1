package control_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/control"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/team"
)

// Dragon Claw cannot touch a Fairy, which only one of the two notices.
func Example() {
	var setup match.Setup
	for seat, text := range []string{
		"Garchomp\nAbility: Rough Skin\n- Dragon Claw\n- Bulldoze",
		"Clefable\nAbility: Magic Guard\n- Moonblast",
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
	defer game.Close()
	if err := errors.Join(game.Choose(0, battle.SwitchTo(0)), game.Choose(1, battle.SwitchTo(0))); err != nil {
		log.Fatal(err)
	}

	view := game.View(0)
	fmt.Println("MaxPower:", view.MoveOf(control.MaxPower(1).Choose(view)))
	fmt.Println("Simple:", view.MoveOf(control.Simple(1).Choose(view)))
	// Output:
	// MaxPower: Dragon Claw
	// Simple: Bulldoze
}
