package games_test

import (
	"testing"

	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/engine/games/own"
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

func TestAGameFindsTheEntryThatOpenedIt(t *testing.T) {
	for typed, want := range map[string]games.Look{"mnk:5,5,4": games.Plain, "Connect4": games.Discs, "cliff": games.FloorPlan, "maze:S.G": games.FloorPlan} {
		g, _ := games.Open(typed)
		if e := games.Of(g); e.Name == "" || e.Look != want {
			t.Errorf("%s has the entry %+v", typed, e)
		}
	}
	if e := games.Of(own.New("chess", nil, own.Form{}, nil, nil)); e.Name != "" {
		t.Errorf("a student's game is taken for %s", e.Name)
	}
}
