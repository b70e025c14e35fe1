package roster_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/pokemon/roster"
)

func TestEveryNameOpensInAnyCase(t *testing.T) {
	for _, name := range roster.Names() {
		entrant, err := roster.Open(strings.ToUpper(name), roster.Options{Nodes: 100})
		if err != nil {
			t.Fatal(err)
		}
		if player, err := entrant(1); player == nil || err != nil {
			t.Errorf("%s gave %v, %v", name, player, err)
		}
	}
}

func TestAnUnknownNameIsAnsweredWithTheKnown(t *testing.T) {
	_, err := roster.Open("simpel", roster.Options{})
	if e, ok := errors.AsType[*game.NameError](err); !ok || !slices.Contains(e.Known, "simple") || roster.Searches("simpel") {
		t.Errorf("got %v", err)
	}
}
