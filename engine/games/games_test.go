package games_test

import (
	"testing"

	"github.com/samuel/samuel/engine/games"
)

// Files and the worker process know a game only by its name.
func TestEveryGameOpensByItsOwnName(t *testing.T) {
	for _, typed := range append(games.Names(), "TicTacToe", "MNK: 5, 4, 3", "Maze:s.$/c.g,0.25") {
		g, err := games.Open(typed)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := games.Open(g.Name()); again != g {
			t.Errorf("%s is named %s, which opens %v, %v", typed, g.Name(), again, err)
		}
	}
}

func TestAnyOtherNameIsRefused(t *testing.T) {
	for _, name := range []string{"", "go", "chess:960", "cliff:", "mnk", "mnk:4,4", "maze:", "maze:S.G,wet", "maze:S.G,2"} {
		if g, err := games.Open(name); g != nil || err == nil {
			t.Errorf("%q gives %v, %v", name, g, err)
		}
	}
}
