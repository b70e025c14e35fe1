package bot_test

import (
	"reflect"
	"testing"
	"time"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/bot"
	"github.com/samuel/samuel/engine/pokemon/control"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/neural"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

func TestWithTheShippedNetItBeatsTheControl(t *testing.T) {
	for name, share := range map[string]float64{"hybrid": 0, "neural": 1} {
		wins := 0
		for seed := range uint64(10) {
			g, err := match.NewGame(match.NewModel(), match.Setup{Seed: seed, Teams: composed(seed)})
			if err != nil {
				t.Fatal(err)
			}
			b := bot.New(bot.Options{Nodes: 4000, Net: neural.Shipped(), NetShare: share}, seed)
			checked := match.PlayerFunc(func(v *observe.View) battle.Action {
				action := b.Choose(v)
				checkAnalysis(t, b.Last(), action)
				return action
			})
			result, err := g.Play([2]match.Player{checked, control.Simple(seed)})
			if err != nil || result.Invalid[0] > 0 {
				t.Fatalf("%s, game %d: %v, with %d invalid actions", name, seed, err, result.Invalid[0])
			}
			if result.Winner == 0 {
				wins++
			}
		}
		if wins < 7 {
			t.Errorf("%s won %d of 10", name, wins)
		}
	}
}

func TestTheNetAndItsShareChangeTheMatrixAndASeedRepeatsIt(t *testing.T) {
	teams := composed(2)
	view := opened(teams[0], teams[1]).View(0)
	think := func(net *neural.Net, share float64) bot.Analysis {
		b := bot.New(bot.Options{Nodes: 12000, Net: net, NetShare: share}, 1)
		b.Choose(view)
		return b.Last()
	}
	hybrid := think(neural.Shipped(), 0)
	if !reflect.DeepEqual(hybrid, think(neural.Shipped(), bot.DefaultNetShare)) {
		t.Error("the same seed and share gave another matrix")
	}
	for name, other := range map[string]bot.Analysis{
		"no net": think(nil, 0), "a smaller share": think(neural.Shipped(), 0.2), "the net alone": think(neural.Shipped(), 1),
	} {
		if reflect.DeepEqual(hybrid.Payoffs, other.Payoffs) {
			t.Errorf("%s gave the hybrid's payoffs", name)
		}
	}
}

// A position that the net reads counts as 30 nodes, so the count shows whether it was asked.
func TestALargeNetIsNotAskedPastTheDeadline(t *testing.T) {
	teams := composed(2)
	view := opened(teams[0], teams[1]).View(0)
	large := neural.New(neural.Config{Width: 256, Blocks: 3, Heads: 8}, 1)
	b := bot.New(bot.Options{MoveTime: time.Nanosecond, Net: large, NetShare: 1}, 1)
	action := b.Choose(view)
	checkAnalysis(t, b.Last(), action)
	if nodes := b.Last().Nodes; nodes > 1000 {
		t.Errorf("it spent %d nodes with no time at all", nodes)
	}
}
