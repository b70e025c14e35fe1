package bridge

import "github.com/samuel/samuel/engine/games/own"

// RulesHere is set in the interpreter. It notes where the program is giving rules
// to lab.NewGame, and returns the way to read them.
var RulesHere func() (read func() own.Reading)
