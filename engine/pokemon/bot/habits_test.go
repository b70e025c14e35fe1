package bot_test

import (
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/bot"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/neural"
)

// stay takes the foe's first legal action, which is a move whenever it can use one.
func stay(t *testing.T, g *match.Game) {
	t.Helper()
	for a := range g.View(1).Legal.All() {
		if err := g.Choose(1, a); err != nil {
			t.Fatal(err)
		}
		return
	}
}

func TestItStopsBettingOnASwitchThatNeverComes(t *testing.T) {
	const kingambit = "\n\nKingambit @ Leftovers\nAbility: Defiant\nEVs: 252 HP\n- Metal Sound"
	for _, c := range []struct{ mine, theirs, futile string }{
		{"Great Tusk\nAbility: Protosynthesis\nEVs: 252 Atk\n- Close Combat\n- Mud-Slap", "Gengar\nAbility: Cursed Body\n- Mean Look", "Close Combat"},
		{"Garchomp\nAbility: Rough Skin\nEVs: 252 Atk\n- Earthquake\n- Twister", "Corviknight\nAbility: Pressure\n- Tail Whip", "Earthquake"},
		{"Garchomp\nAbility: Rough Skin\nEVs: 252 Atk\n- Earthquake\n- Twister", "Rotom-Wash\nAbility: Levitate\n- Charge", "Earthquake"},
	} {
		for seed := range uint64(6) {
			options := bot.Options{Nodes: 1500}
			if seed%2 == 1 {
				options.Net = neural.Shipped()
			}
			g, b, wasted := opened(parsed(c.mine), parsed(c.theirs+kingambit)), bot.New(options, seed), 0
			for v := g.View(0); g.Waiting(0) && g.Waiting(1) && v.Turn < 15; v = g.View(0) {
				action := b.Choose(v)
				if v.MoveOf(action) == dex.MoveNamed(c.futile) {
					wasted++
				}
				stay(t, g)
				if err := g.Choose(0, action); err != nil {
					t.Fatal(err)
				}
			}
			if wasted > 2 {
				t.Errorf("seed %d: it used %s %d times on a foe that is immune", seed, c.futile, wasted)
			}
		}
	}
}

func TestTrustGrowsWithAHabitAndFallsWhenTheBaitIsSprung(t *testing.T) {
	wall := parsed("Blissey\nAbility: Natural Cure\nEVs: 252 HP / 252 Def\n- Splash")
	idler := parsed("Tauros\nAbility: Anger Point\n- Splash\n- Double-Edge\n- Tackle\n- Pound")
	g, b := opened(wall, idler), bot.New(bot.Options{Nodes: 1500}, 1)
	turns := func(n int, foe func(turn int) battle.Action) bot.Analysis {
		for turn := range n {
			b.Choose(g.View(0))
			if g.Choose(0, 0) != nil || g.Choose(1, foe(turn)) != nil {
				t.Fatal("a choice was refused")
			}
		}
		b.Choose(g.View(0))
		return b.Last()
	}
	first := turns(0, nil)
	lulled := turns(6, func(int) battle.Action { return 0 })
	if lulled.Trust < first.Trust+0.15 || lulled.Watched != 6 || lulled.Switches != 0 {
		t.Errorf("six idle turns took its trust from %.2f to %.2f, with %d switches in %d", first.Trust, lulled.Trust, lulled.Switches, lulled.Watched)
	}
	if sprung := turns(2, func(int) battle.Action { return 1 }); sprung.Trust > lulled.Trust-0.15 {
		t.Errorf("two best replies took its trust from %.2f to %.2f", lulled.Trust, sprung.Trust)
	}
}
