package bot_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/bot"
	"github.com/samuel/samuel/engine/pokemon/control"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/team"
)

func parsed(text string) dex.Team {
	sets, err := team.Parse(text)
	if err != nil {
		panic(err)
	}
	return sets
}

// opened starts a game, and sends out each team's first Pokémon.
func opened(mine, theirs dex.Team) *match.Game {
	g, err := match.NewGame(match.NewModel(), match.Setup{Seed: 1, Teams: [2]dex.Team{mine, theirs}})
	if err == nil {
		err = errors.Join(g.Choose(0, battle.SwitchTo(0)), g.Choose(1, battle.SwitchTo(0)))
	}
	if err != nil {
		panic(err)
	}
	return g
}

func composed(seed uint64) [2]dex.Team {
	rng := rand.New(rand.NewPCG(seed, 8))
	return [2]dex.Team{team.Compose(rng), team.Compose(rng)}
}

// The two games differ in all that the foe has not shown: the sets on its bench, and its lead's
// spare moves and Tera type. For as long as they look alike, the bot must think alike.
func TestUnrevealedSetsChangeNothing(t *testing.T) {
	compared := 0
	for seed := range uint64(12) {
		teams := composed(seed)
		other := slices.Clone(teams[1])
		for i := range other {
			other[i].Moves[1], other[i].Moves[2], other[i].Moves[3] = dex.MoveNamed("Explosion"), dex.MoveNamed("Splash"), 0
			other[i].Tera = dex.Ice
			if i > 0 {
				other[i].Item, other[i].EVs = dex.ItemNamed("Choice Scarf"), dex.Stats{dex.Spe: 252}
			}
		}
		games := [2]*match.Game{opened(teams[0], teams[1]), opened(teams[0], other)}
		bots := [2]*bot.Bot{bot.New(bot.Options{Nodes: 1500}, seed), bot.New(bot.Options{Nodes: 1500}, seed)}
		for games[0].Waiting(0) && slices.Equal(games[0].Log(0), games[1].Log(0)) {
			actions := [2]battle.Action{bots[0].Choose(games[0].View(0)), bots[1].Choose(games[1].View(0))}
			if actions[0] != actions[1] || !reflect.DeepEqual(bots[0].Last(), bots[1].Last()) {
				t.Fatalf("seed %d, turn %d: the hidden sets changed the bot's mind", seed, games[0].View(0).Turn)
			}
			compared++
			for _, g := range games {
				_ = g.Choose(1, 0) // refused when the foe must replace, which ends the comparison
				if err := g.Choose(0, actions[0]); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	if compared < 24 {
		t.Errorf("only %d decisions were compared", compared)
	}
}

func TestItBeatsTheControlWithSoundAnalyses(t *testing.T) {
	wins := 0
	const games = 30
	for seed := range uint64(games) {
		g, err := match.NewGame(match.NewModel(), match.Setup{Seed: seed, Teams: composed(seed)})
		if err != nil {
			t.Fatal(err)
		}
		b := bot.New(bot.Options{Nodes: 1000}, seed)
		checked := match.PlayerFunc(func(v *observe.View) battle.Action {
			action := b.Choose(v)
			checkAnalysis(t, b.Last(), action)
			return action
		})
		result, err := g.Play([2]match.Player{checked, control.Simple(seed)})
		if err != nil || result.Invalid[0] > 0 {
			t.Fatalf("game %d: %v, with %d invalid actions", seed, err, result.Invalid[0])
		}
		if result.Winner == 0 {
			wins++
		}
	}
	if wins < 23 {
		t.Errorf("it won %d of %d", wins, games)
	}
}

func checkAnalysis(t *testing.T, a bot.Analysis, chosen battle.Action) {
	t.Helper()
	for _, mix := range [][]float64{a.Mix, a.FoeMix} {
		sum := 0.0
		for _, p := range mix {
			sum += p
		}
		if !(math.Abs(sum-1) < 1e-6) {
			t.Fatalf("the mix %v adds up to %v", mix, sum)
		}
	}
	if row := slices.Index(a.Rows, chosen); row < 0 || a.Mix[row] == 0 {
		t.Fatalf("it chose %d from %v with the mix %v", chosen, a.Rows, a.Mix)
	}
	for _, row := range a.Payoffs {
		if len(row) != len(a.Columns) || !(slices.Min(row) >= -1 && slices.Max(row) <= 1+1e-9) {
			t.Fatalf("payoffs %v for the columns %v", row, a.Columns)
		}
	}
}

func TestItDrawsFromItsMixUnlessToldNotTo(t *testing.T) {
	unlikely := 0
	for seed := range uint64(150) {
		teams := composed(seed)
		view := opened(teams[0], teams[1]).View(0)
		for _, likeliest := range []bool{false, true} {
			b := bot.New(bot.Options{Nodes: 600, Likeliest: likeliest}, seed)
			action := b.Choose(view)
			if a := b.Last(); a.Mix[slices.Index(a.Rows, action)] < slices.Max(a.Mix) {
				if unlikely++; likeliest {
					t.Fatalf("seed %d: it played %d from the mix %v", seed, action, a.Mix)
				}
			}
		}
	}
	if unlikely == 0 {
		t.Error("it always played the likeliest action")
	}
}

func TestItDoesNotSwitchForEver(t *testing.T) {
	restless := func(s *battle.State) float64 { return -0.1 * float64(s.Sides[0].Active.Actions) }
	harmless := parsed("Blissey\nAbility: Natural Cure\n- Soft-Boiled\n\nChansey\nAbility: Natural Cure\n- Soft-Boiled")
	g := opened(harmless, parsed("Magikarp\nAbility: Swift Swim\n- Splash"))
	b, run, longest := bot.New(bot.Options{Nodes: 200, Evaluate: restless}, 1), 0, 0
	for range 20 {
		action := b.Choose(g.View(0))
		if run++; !action.Switches() {
			run = 0
		}
		longest = max(longest, run)
		if g.Choose(0, action) != nil || g.Choose(1, 0) != nil {
			t.Fatal("a choice was refused")
		}
	}
	if longest != 4 {
		t.Errorf("an evaluation that loves switching made %d switches in a row, want 4", longest)
	}
}

func TestItChoosesWhateverItsBudgetOrEvaluation(t *testing.T) {
	teams := composed(5)
	view := opened(teams[0], teams[1]).View(0)
	calls := 0
	for name, options := range map[string]bot.Options{
		"one node":     {Nodes: 1},
		"no time":      {MoveTime: time.Nanosecond, Evaluate: func(*battle.State) float64 { calls++; return 0 }},
		"not a number": {Nodes: 500, Evaluate: func(*battle.State) float64 { return math.NaN() }},
		"endless":      {Nodes: 500, Evaluate: func(*battle.State) float64 { return math.Inf(1) }},
	} {
		t.Run(name, func(t *testing.T) {
			b := bot.New(options, 1)
			action := b.Choose(view)
			checkAnalysis(t, b.Last(), action)
		})
	}
	if calls > 1 {
		t.Errorf("the evaluation was called %d times after the deadline", calls)
	}
}

func TestMoreNodesSearchDeeper(t *testing.T) {
	teams := composed(7)
	view := opened(teams[0], teams[1]).View(0)
	var last bot.Analysis
	for _, nodes := range []int{300, 4000, 80000} {
		b := bot.New(bot.Options{Nodes: nodes}, 1)
		b.Choose(view)
		a := b.Last()
		if a.Depth <= last.Depth || a.Worlds <= last.Worlds || a.Nodes > nodes+300 {
			t.Errorf("%d nodes: depth %d in %d worlds with %d nodes, after depth %d in %d", nodes, a.Depth, a.Worlds, a.Nodes, last.Depth, last.Worlds)
		}
		last = a
	}
}
