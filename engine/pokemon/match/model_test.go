package match

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/protocol"
	"github.com/samuel/samuel/engine/pokemon/team"
)

func factorySetup(rng *rand.Rand) Setup {
	tiers := []string{"Uber", "OU", "UU", "RU", "NU", "PU"}
	setup := Setup{Seed: rng.Uint64()}
	for seat := range setup.Teams { // a view is not meant to be true of an Illusion
		setup.Teams[seat] = slices.DeleteFunc(team.Compose(rng, tiers...), func(s dex.Set) bool { return s.Ability.String() == "Illusion" })
	}
	return setup
}

// chooseAtRandom makes one choice for the first seat that waits, after showing check its view.
func chooseAtRandom(t testing.TB, g *Game, rng *rand.Rand, check func(seat int, v *observe.View)) {
	t.Helper()
	seat := 0
	if !g.Waiting(seat) {
		seat = 1
	}
	err := g.ask(seat, PlayerFunc(func(v *observe.View) battle.Action {
		check(seat, v)
		return v.Legal.Nth(rng.IntN(v.Legal.Count()))
	}))
	if err != nil {
		t.Fatal(err)
	}
}

// untruth returns the first thing that a seat's view has wrong, or "".
func untruth(v *observe.View, s *battle.State, seat int) (wrong string) {
	same := func(what string, seen, truth any) {
		if wrong == "" && seen != truth {
			wrong = fmt.Sprintf("%s is seen as %v, and is %v", what, seen, truth)
		}
	}
	same("the phase", v.Phase, s.Phase)
	same("the turn", v.Turn, int(s.Turn))
	same("the field", [...]any{v.Weather, v.Terrain, v.TrickRoom}, [...]any{s.Weather, s.Terrain, s.TrickRoom})
	legal := s.Legal(seat)
	if foe := s.Sides[1-seat].Active.Ability.String(); foe == "Magnet Pull" || foe == "Arena Trap" {
		legal |= v.Legal & battle.Switches
	}
	same("what is legal", v.Legal, legal)
	for n := range v.Sides {
		seen, truth := &v.Sides[n], &s.Sides[n^seat]
		for c := range battle.ConditionCount {
			same(c.String(), seen.Conditions[c] > 0, truth.Conditions[c] > 0)
		}
		for slot := range int(truth.Size) {
			p, q := &seen.Team[slot], &truth.Team[slot]
			if n == observe.Me || slot == int(truth.Active.Slot) && s.Phase != battle.Preview {
				same(p.Name+"'s health", p.Percent(), protocol.Percent(int(q.HP), int(q.Stats[dex.HP])))
				same(p.Name+"'s status", p.Status, q.Status)
			}
			same(p.Name+"'s Tera", p.Terastallized, q.Terastallized)
			if p.ItemState != observe.Unknown && q.Item.String() != "Sticky Barb" && p.Item.String() != "Sticky Barb" {
				same(p.Name+"'s item", p.Holds(), q.Item)
			}
			if p.Ability != 0 && p.Seen && !strings.HasPrefix(p.Species.Name, "Ogerpon") {
				same(p.Name+"'s ability", p.Ability, q.Ability)
			}
		}
		if s.Phase == battle.Preview || truth.Out().HP == 0 {
			continue
		}
		same("who is out", seen.Active.Slot, truth.Active.Slot)
		same("the stages", seen.Active.Boosts, truth.Active.Boosts)
		same("the types", seen.Active.Types, truth.Active.Types)
		same("a move to come", seen.StillToMove, truth.Queued != 0)
		for _, shown := range []battle.Volatile{
			battle.Confusion, battle.Taunt, battle.Encore, battle.Disable, battle.Bound, battle.Perish, battle.Charging, battle.Recharge,
			battle.Substitute, battle.LeechSeed, battle.SaltCure, battle.Curse, battle.Paradox, battle.FlashFire, battle.HealBlock,
		} {
			same(shown.String(), seen.Active.Volatiles.Has(shown), truth.Active.Volatiles.Has(shown))
		}
	}
	return wrong
}

func TestViewsOfTheModelAreTrue(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for game := range 500 {
		g, err := NewGame(NewModel(), factorySetup(rng))
		if err != nil {
			t.Fatal(err)
		}
		state := &g.battle.(*modelBattle).state
		for !g.Over() {
			chooseAtRandom(t, g, rng, func(seat int, v *observe.View) {
				if wrong := untruth(v, state, seat); wrong != "" {
					log := g.Log(seat)
					t.Errorf("game %d, seat %d: %s, after\n%s", game, seat, wrong, strings.Join(log[max(len(log)-16, 0):], "\n"))
					g.Close()
				}
			})
		}
		if r := g.Result(); r.Invalid != [2]int{} || state.Phase == battle.Over && r.Winner != int(state.Winner) {
			t.Errorf("game %d: the result is %+v, and seat %d won", game, r, state.Winner)
		}
	}
}

// wrapped hides the model from a Game, which must then read its requests as JSON.
type wrapped struct{ Referee }

func TestTheModelsRequestsSurviveJSON(t *testing.T) {
	play := func(referee Referee) *Game {
		rng := rand.New(rand.NewPCG(3, 4))
		g, err := NewGame(referee, factorySetup(rng))
		if err != nil {
			t.Fatal(err)
		}
		for !g.Over() {
			chooseAtRandom(t, g, rng, func(int, *observe.View) {})
		}
		return g
	}
	direct, written := play(NewModel()), play(wrapped{NewModel()})
	if !slices.EqualFunc(written.Log(0), direct.Log(0), strings.HasPrefix) || !begins(written.Log(0), "|request|{") {
		t.Errorf("the two logs differ in more than the requests' JSON:\n%q\n%q", written.Log(0), direct.Log(0))
	}
}

func TestTheModelHidesATrapUntilItIsMet(t *testing.T) {
	var setup Setup
	for seat, text := range []string{"Skarmory\nAbility: Sturdy\n- Roost\n\nBlissey\nAbility: Healer\n- Tackle", "Magnezone\nAbility: Magnet Pull\n- Tackle"} {
		var err error
		if setup.Teams[seat], err = team.Parse(text); err != nil {
			t.Fatal(err)
		}
	}
	g, err := NewGame(NewModel(), setup)
	if err == nil {
		err = errors.Join(g.Choose(0, battle.SwitchTo(0)), g.Choose(1, battle.SwitchTo(0)))
	}
	if err != nil {
		t.Fatal(err)
	}
	if err := g.Choose(0, battle.SwitchTo(1)); err != nil {
		t.Fatalf("the trap shows too soon: %v", err)
	}
	if legal := g.View(0).Legal; legal == 0 || legal&battle.Switches != 0 || g.Result().Invalid[0] != 0 {
		t.Errorf("after meeting the trap, the actions are %b and the result %+v", legal, g.Result())
	}
}

func TestTheModelRefusesAnEmptyTeam(t *testing.T) {
	if _, err := NewGame(NewModel(), Setup{}); err == nil {
		t.Error("a game began with no Pokémon")
	}
}

func BenchmarkModelGame(b *testing.B) {
	rng := rand.New(rand.NewPCG(5, 6))
	setup := factorySetup(rng)
	random := PlayerFunc(func(v *observe.View) battle.Action { return v.Legal.Nth(rng.IntN(v.Legal.Count())) })
	for b.Loop() {
		setup.Seed++
		g, err := NewGame(NewModel(), setup)
		if err == nil {
			_, err = g.Play([2]Player{random, random})
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
