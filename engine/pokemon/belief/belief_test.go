package belief_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/belief"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/protocol"
	"github.com/samuel/samuel/engine/pokemon/team"
)

const (
	tusk = "Great Tusk @ Leftovers\nAbility: Protosynthesis\nEVs: 252 HP / 252 Spe\nJolly Nature\n- Rapid Spin\n- Stealth Rock\n- Bulk Up\n- Ice Spinner\n"
	wall = "Blissey @ Leftovers\nAbility: Natural Cure\nEVs: 252 HP / 252 Def\nBold Nature\n- Soft-Boiled\n- Calm Mind\n"
)

func parse(t testing.TB, text string) dex.Team {
	t.Helper()
	sets, err := team.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return sets
}

// duel plays turns between two teams on the model, and returns seat 0's view.
func duel(t *testing.T, mine, theirs string, turns ...[2]battle.Action) *observe.View {
	t.Helper()
	g, err := match.NewGame(match.NewModel(), match.Setup{Seed: 1, Teams: [2]dex.Team{parse(t, mine), parse(t, theirs)}})
	for _, actions := range append([][2]battle.Action{{battle.SwitchTo(0), battle.SwitchTo(0)}}, turns...) {
		for seat, action := range actions {
			if err == nil {
				err = g.Choose(seat, action)
			}
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return g.View(0)
}

func watch(log string) *observe.View {
	tr := observe.Spectate(0)
	for line := range strings.Lines(log) {
		tr.Hear(strings.TrimSpace(line))
	}
	return tr.View()
}

func foeSummary(v *observe.View) belief.Summary {
	s, _ := belief.New().Summary(v, observe.Foe, int(v.Sides[observe.Foe].Active.Slot))
	return s
}

func chanceOf[T comparable](chances []belief.Chance[T], x T) float64 {
	for _, c := range chances {
		if c.Of == x {
			return c.P
		}
	}
	return 0
}

func TestMovingFirstBetraysAChoiceScarf(t *testing.T) {
	const gholdengo = "Gholdengo @ Choice Scarf\nAbility: Good as Gold\nEVs: 252 SpA / 252 Spe\nTimid Nature\n- Thunderbolt\n"
	scarf := dex.ItemNamed("Choice Scarf")
	before := chanceOf(foeSummary(duel(t, tusk, gholdengo)).Items, scarf)
	v := duel(t, tusk, gholdengo, [2]battle.Action{1, 0})
	if after := chanceOf(foeSummary(v).Items, scarf); before > 0.5 || after < 0.9 {
		t.Errorf("a Choice Scarf goes from %.2f to %.2f", before, after)
	}
	if state := belief.New().Sample(v, nil); state.Legal(1)&battle.PlainMoves != 1 {
		t.Errorf("the foe is not held to its move: it may choose %014b", state.Legal(1))
	}
}

func TestDamageBetraysAnItemThatNoRecipeLists(t *testing.T) {
	const clefable = "Clefable @ Choice Specs\nAbility: Unaware\nEVs: 252 HP / 252 SpA\nModest Nature\n- Moonblast\n"
	specs := dex.ItemNamed("Choice Specs")
	before := chanceOf(foeSummary(duel(t, wall, clefable)).Items, specs)
	after := chanceOf(foeSummary(duel(t, wall, clefable, [2]battle.Action{0, 0}, [2]battle.Action{0, 0}, [2]battle.Action{0, 0})).Items, specs)
	if before == 0 || before > 0.02 || after < 0.8 {
		t.Errorf("Choice Specs go from %.3f to %.3f", before, after)
	}
}

func TestSpeedBetraysASpreadThatNoRecipeLists(t *testing.T) {
	const slow = "Dragapult @ Leftovers\nAbility: Infiltrator\nEVs: 252 HP / 252 SpA\nQuiet Nature\nIVs: 0 Spe\n- Reflect\n- Light Screen\n"
	s := foeSummary(duel(t, tusk, slow, [2]battle.Action{1, 0}, [2]battle.Action{1, 1}, [2]battle.Action{1, 1}))
	if s.Speed[1] >= 300 {
		t.Errorf("its speed is %v, though it is slower than 300", s.Speed)
	}
}

func TestWhatFailsToHappenCounts(t *testing.T) {
	const start = "|switch|p1a: A|Great Tusk|100/100\n|switch|p2a: B|Blissey, F|100/100\n|turn|1\n"
	const enter = "|switch|p2a: G|Gholdengo|100/100\n"
	for item, log := range map[string]string{
		"Air Balloon":      enter + "|upkeep",
		"Heavy-Duty Boots": enter + "|-damage|p2a: G|97/100|[from] Stealth Rock",
		"Leftovers":        enter + "|-damage|p2a: G|50/100\n|upkeep",
		"Choice Scarf":     enter + "|move|p2a: G|Shadow Ball|p1a: A\n|turn|2\n|move|p2a: G|Make It Rain|p1a: A",
		"Assault Vest":     enter + "|move|p2a: G|Recover|p2a: G",
		"Life Orb":         enter + "|move|p2a: G|Shadow Ball|p1a: A\n|-damage|p1a: A|40/100\n|upkeep",
		"Rocky Helmet":     enter + "|move|p1a: A|Ice Spinner|p2a: G\n|-damage|p2a: G|85/100\n|upkeep",
	} {
		before, after := chanceOf(foeSummary(watch(start+enter)).Items, dex.ItemNamed(item)), chanceOf(foeSummary(watch(start+log)).Items, dex.ItemNamed(item))
		if after == 0 || after > before/20 {
			t.Errorf("%s goes from %.2g to %.2g", item, before, after)
		}
	}
	unhurt := foeSummary(watch(start + "|-sidestart|p2: Bo|move: Stealth Rock\n" + enter + "|upkeep"))
	if top := unhurt.Items[0]; top.Of.String() != "Heavy-Duty Boots" || top.P < 0.7 {
		t.Errorf("one that Stealth Rock spares holds %v", top)
	}
}

func TestNeutralizingGasExplainsAnIdleBoosterEnergy(t *testing.T) {
	for lead, expected := range map[string]bool{"": false, "|-ability|p1a: A|Neutralizing Gas\n": true} {
		s := foeSummary(watch("|switch|p1a: A|Weezing-Galar|100/100\n|switch|p2a: B|Iron Valiant|100/100\n" + lead + "|turn|1"))
		if p := chanceOf(s.Items, dex.ItemNamed("Booster Energy")); p > 0.5 != expected {
			t.Errorf("after %q Booster Energy has %.2f", lead, p)
		}
	}
}

func TestEverySpeciesGetsAPlayableSet(t *testing.T) {
	names := []string{"Fakemon"}
	for _, s := range dex.AllSpecies() {
		names = append(names, s.Name)
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for _, name := range names {
		v := watch("|switch|p1a: A|Blissey|100/100\n|switch|p2a: B|" + name + "|37/100\n|turn|1\n|move|p2a: B|Splash|p2a: B\n|-enditem|p2a: B|Iron Ball\n|upkeep\n|turn|2")
		state := belief.New().Sample(v, rng)
		p := state.Sides[1].Out()
		if p.Moves[0].String() != "Splash" || p.Moves[1] == 0 || p.Item != 0 || p.Tera == dex.Typeless || protocol.Percent(int(p.HP), int(p.Stats[dex.HP])) != 37 {
			t.Errorf("%s is dealt as %+v with %+v", name, p, p.Build)
		}
	}
}

func TestHiddenCountsAreDrawn(t *testing.T) {
	v := watch(`
		|switch|p1a: A|Blissey|100/100
		|switch|p2a: B|Great Tusk|100/100 slp
		|turn|1
		|cant|p2a: B|slp
		|upkeep
		|turn|2
		|move|p1a: A|Teleport|p1a: A
		|poke|p1|Clefable`)
	b, rng := belief.New(), rand.New(rand.NewPCG(1, 1))
	sleeps := map[uint8]bool{}
	for range 100 {
		state := b.Sample(v, rng)
		foe := &state.Sides[1]
		sleeps[foe.Out().Sleep] = true
		if state.Phase != battle.Pivot || foe.Queued == 0 || !slices.Contains(foe.Out().Moves[:], foe.Queued) || state.Sides[0].Queued != 0 {
			t.Fatalf("in phase %d the foe has queued %q", state.Phase, foe.Queued)
		}
	}
	if got := slices.Sorted(maps.Keys(sleeps)); !slices.Equal(got, []uint8{1, 2, 3}) {
		t.Errorf("the tries left of its sleep are %v", got)
	}
	if n := testing.AllocsPerRun(100, func() { b.Sample(v, rng) }); n != 0 {
		t.Errorf("a sample allocates %v times", n)
	}
}

func TestMyOwnSetHasNoSummary(t *testing.T) {
	v := duel(t, tusk, wall)
	for _, place := range [][2]int{{observe.Me, 0}, {observe.Foe, 1}, {2, 0}, {observe.Foe, -1}} {
		if _, ok := belief.New().Summary(v, place[0], place[1]); ok {
			t.Errorf("%v has a summary", place)
		}
	}
}

func TestGoroutinesSampleAnUpdatedBeliefAtOnce(t *testing.T) {
	tracker := observe.Spectate(0)
	for _, line := range []string{"|switch|p1a: Garchomp|Garchomp|100/100", "|switch|p2a: Kingambit|Kingambit|64/100", "|turn|1"} {
		tracker.Hear(line)
	}
	b, v := belief.New(), tracker.View()
	want := b.Sample(v, rand.New(rand.NewPCG(1, 2)))
	var samplers sync.WaitGroup
	for range 4 {
		samplers.Go(func() {
			if b.Sample(v, rand.New(rand.NewPCG(1, 2))) != want {
				t.Error("the same dice gave another sample")
			}
		})
	}
	samplers.Wait()
}
