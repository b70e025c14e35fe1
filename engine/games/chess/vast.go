package chess

// Vast makes chess a [game.Vast]: a thousand random games fill a Q-table with a gigabyte of boards.
func (Game) Vast() {}
