package lab

import (
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/connect4"
)

// ConnectFour is played by dropping discs in columns 1 to 7. X starts. Its Board
// reads the columns played, as in "4453".
var ConnectFour = Game{openConnectFour}

func openConnectFour() (game.Game, error) { return connect4.Game{}, nil }
