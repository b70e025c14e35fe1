package bot_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/bot"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/team"
)

// The bot chooses from its own seat's view, and can say what each action was worth.
func Example() {
	var setup match.Setup
	for seat, text := range []string{
		"Garchomp\nAbility: Rough Skin\n- Dragon Claw\n- Earthquake",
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

	player, view := bot.New(bot.Options{Nodes: 2000}, 1), game.View(0)
	fmt.Println("it uses", view.MoveOf(player.Choose(view)))
	thought := player.Last()
	for i, action := range thought.Rows {
		if !action.Terastallizes() && view.MoveOf(action).String() == "Dragon Claw" {
			fmt.Println("the chance of Dragon Claw was", thought.Mix[i])
		}
	}
	// Output:
	// it uses Earthquake
	// the chance of Dragon Claw was 0
}
