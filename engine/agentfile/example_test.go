package agentfile_test

import (
	"fmt"
	"log"

	"github.com/samuel/samuel/engine/agentfile"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/tictactoe"
	"github.com/samuel/samuel/engine/qlearn"
)

func Example() {
	agent, err := qlearn.New(tictactoe.Game{}, qlearn.Classic())
	if err != nil {
		log.Fatal(err)
	}
	if err := agent.Train(100, game.NewDice(1, 0)); err != nil {
		log.Fatal(err)
	}
	file, err := agentfile.Encode(agent)
	if err != nil {
		log.Fatal(err)
	}

	again, err := agentfile.Decode("ada.agent", file, tictactoe.Game{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(again.Episodes(), "games")

	_, err = agentfile.Decode("ada.agent", file[:len(file)/2], tictactoe.Game{})
	fmt.Println(err)
	// Output:
	// 100 games
	// agent file ada.agent: damaged
}
