package qlearn_test

import (
	"errors"
	"testing"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games/own"
	"github.com/samuel/samuel/engine/qlearn"
)

func TestWhatAnAgentHandsOutIsTheCallers(t *testing.T) {
	dice := game.NewDice(1, 0)
	a := trained(t, qlearn.Classic(), 10, dice)
	if err := a.Chart(1, dice, nil); err != nil {
		t.Fatal(err)
	}
	report := must(a.Episode(dice))
	before := string(must(a.Snapshot()))
	a.Curve()[0].Wins++
	a.Latest()[0].New++
	report.Updates[0].Old++
	if string(must(a.Snapshot())) != before {
		t.Error("the agent has changed")
	}
}

func TestAGameThatIsOverAtItsStartIsRefused(t *testing.T) {
	g := own.New("over", nil, own.Form{}, func(own.Question) (own.Ruling, error) { return own.Ruling{Outcome: game.Drawn}, nil }, nil)
	_, err := qlearn.New(g, qlearn.Classic())
	if _, ok := errors.AsType[*game.MoveError](err); !ok {
		t.Errorf("got %v", err)
	}
}
