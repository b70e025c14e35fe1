package control_test

import (
	"cmp"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/control"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/observe"
)

// A scene is a view with three healthy Pokémon a side, the first of each in battle.
type scene struct {
	observe.View
	me, foe *observe.Side
}

func newScene(mine, foe string, moves []string) *scene {
	s := &scene{View: observe.View{Phase: battle.Moving, Turn: 2}}
	s.me, s.foe = &s.Sides[observe.Me], &s.Sides[observe.Foe]
	for side, names := range [2][3]string{{mine, "Snorlax", "Gastrodon"}, {foe, "Snorlax", "Mew"}} {
		s.Sides[side].Size = len(names)
		for slot, name := range names {
			species := dex.SpeciesNamed(name)
			s.Sides[side].Team[slot] = observe.Pokemon{Species: species, HP: 100, MaxHP: 100, Stats: species.Stats}
		}
	}
	s.Legal = s.Legal.With(battle.SwitchTo(1)).With(battle.SwitchTo(2))
	for place, name := range moves {
		s.me.Out().Moves[place].ID = dex.MoveNamed(name)
		s.Legal = s.Legal.With(battle.UseMove(place, false)).With(battle.UseMove(place, true))
	}
	s.me.Out().Tera = s.me.Out().Species.Types[0]
	return s
}

func (s *scene) choice(p match.Player) string {
	a := p.Choose(&s.View)
	if a.Switches() {
		return s.me.Team[a.Place()].Species.Name
	}
	name := s.me.Moves()[a.Place()].ID.String()
	if a.Terastallizes() {
		return "Tera " + name
	}
	return name
}

func tera(p *observe.Pokemon, t dex.Type) { p.Tera, p.Terastallized = t, true }

func TestSimpleFollowsItsRules(t *testing.T) {
	type moves = []string
	for rule, c := range map[string]struct {
		mine, foe string
		moves     moves
		change    func(*scene)
		// repaired is empty where the repair makes no difference.
		want, repaired string
	}{
		"its own type counts":          {"Snorlax", "Mew", moves{"Earthquake", "Body Slam"}, func(s *scene) { s.me.Out().HP = 99 }, "Body Slam", ""},
		"accuracy counts":              {"Mew", "Mew", moves{"Hydro Pump", "Surf"}, nil, "Surf", ""},
		"a tie goes to the first":      {"Mew", "Mew", moves{"Thunderbolt", "Ice Beam"}, nil, "Thunderbolt", ""},
		"many hits beat 75":            {"Mew", "Mew", moves{"Brick Break", "Aqua Cutter", "Bullet Seed"}, nil, "Bullet Seed", ""},
		"many hits lose to 80":         {"Mew", "Mew", moves{"Bullet Seed", "Waterfall"}, nil, "Waterfall", ""},
		"Triple Axel hits 5.23 times":  {"Mew", "Mew", moves{"Surf", "Triple Axel"}, nil, "Triple Axel", ""},
		"abilities are ignored":        {"Mew", "Rotom-Wash", moves{"Body Slam", "Earthquake"}, func(s *scene) { s.Legal &^= battle.TeraMoves }, "Earthquake", ""},
		"one stage doubles a stat":     {"Mew", "Mew", moves{"Boomburst", "Waterfall"}, func(s *scene) { s.me.Active.Boosts[dex.Atk] = 1 }, "Waterfall", ""},
		"it sees the foe's Tera":       {"Mew", "Mew", moves{"Body Slam", "Ember"}, func(s *scene) { tera(s.foe.Out(), dex.Ghost); s.Legal &^= battle.TeraMoves }, "Ember", ""},
		"Stellar is neutral":           {"Mew", "Gengar", moves{"Ember", "Body Slam"}, func(s *scene) { tera(s.foe.Out(), dex.Stellar) }, "Body Slam", ""},
		"its Tera replaces its types":  {"Mew", "Snorlax", moves{"Psychic", "Water Pulse", "Scald"}, func(s *scene) { tera(s.me.Out(), dex.Water) }, "Scald", ""},
		"it lays a hazard":             {"Mew", "Mew", moves{"Surf", "Spikes", "Stealth Rock"}, nil, "Spikes", ""},
		"one layer is enough":          {"Mew", "Mew", moves{"Surf", "Spikes", "Stealth Rock"}, func(s *scene) { s.foe.Conditions[battle.Spikes] = 1 }, "Stealth Rock", ""},
		"not for two foes":             {"Mew", "Mew", moves{"Spikes", "Surf"}, func(s *scene) { s.foe.Team[1].HP = 0 }, "Surf", ""},
		"it clears even a screen":      {"Mew", "Mew", moves{"Surf", "Defog"}, func(s *scene) { s.me.Conditions[battle.Reflect] = 3 }, "Defog", ""},
		"but not a Wish":               {"Mew", "Mew", moves{"Defog", "Surf"}, func(s *scene) { s.me.Conditions[battle.Wish] = 1 }, "Surf", ""},
		"it leaves a bad matchup":      {"Scizor", "Charizard", moves{"Tackle"}, nil, "Gastrodon", ""},
		"unless it is trapped":         {"Scizor", "Charizard", moves{"Tackle"}, func(s *scene) { s.Legal &= battle.PlainMoves }, "Tackle", ""},
		"or no other would do well":    {"Scizor", "Charizard", moves{"Tackle"}, func(s *scene) { s.Legal = 1; s.Legal = s.Legal.With(battle.SwitchTo(1)) }, "Tackle", ""},
		"it leaves with Def at -3":     {"Hariyama", "Charizard", moves{"Tackle"}, func(s *scene) { s.me.Active.Boosts[dex.Def] = -3 }, "Gastrodon", ""},
		"or its higher attack":         {"Hariyama", "Charizard", moves{"Tackle"}, func(s *scene) { s.me.Active.Boosts[dex.Atk] = -3 }, "Gastrodon", ""},
		"but not its lower":            {"Hariyama", "Charizard", moves{"Tackle"}, func(s *scene) { s.me.Active.Boosts[dex.SpA] = -6 }, "Tackle", ""},
		"it sends the best matchup":    {"Mew", "Venusaur", nil, nil, "Snorlax", ""},
		"a fainted foe keeps its Tera": {"Mew", "Venusaur", nil, func(s *scene) { s.foe.Out().Tera, s.foe.Out().HP = dex.Fire, 0 }, "Gastrodon", ""},
		"only repaired sets up":        {"Mew", "Snorlax", moves{"Surf", "Charm", "Calm Mind"}, nil, "Surf", "Calm Mind"},
		"and not when hurt":            {"Mew", "Snorlax", moves{"Calm Mind", "Surf"}, func(s *scene) { s.me.Out().HP = 99 }, "Surf", ""},
		"nor past six stages":          {"Mew", "Snorlax", moves{"Swords Dance", "Surf"}, func(s *scene) { s.me.Active.Boosts[dex.Atk] = 6 }, "Surf", ""},
		"only repaired uses Tera":      {"Mew", "Snorlax", moves{"Surf"}, func(s *scene) { s.me.Out().Tera = dex.Ghost }, "Surf", "Tera Surf"},
		"also for a strong hit":        {"Mew", "Snorlax", moves{"Brick Break"}, nil, "Brick Break", "Tera Brick Break"},
	} {
		s := newScene(c.mine, c.foe, c.moves)
		if c.change != nil {
			c.change(s)
		}
		if got := s.choice(control.Simple(1)); got != c.want {
			t.Errorf("%s: chose %s, want %s", rule, got, c.want)
		}
		if got, want := s.choice(control.Repaired(1)), cmp.Or(c.repaired, c.want); got != want {
			t.Errorf("%s: repaired chose %s, want %s", rule, got, want)
		}
	}
}

func TestMaxPowerLooksAtNothingElse(t *testing.T) {
	s := newScene("Mew", "Gengar", []string{"Psychic", "Hyper Beam", "Giga Impact", "Explosion"})
	s.Legal &^= 1 << battle.UseMove(3, false)
	if got := s.choice(control.MaxPower(1)); got != "Hyper Beam" {
		t.Errorf("chose %s", got)
	}
}

func TestRandomChoicesAreEven(t *testing.T) {
	const each = 400
	preview := newScene("Mew", "Mew", nil)
	preview.Phase, preview.Legal = battle.Preview, preview.Legal.With(battle.SwitchTo(0))
	for name, c := range map[string]struct {
		player func(uint64) match.Player
		*scene
	}{
		"random":           {control.Random, newScene("Mew", "Mew", []string{"Surf", "Psychic"})},
		"simple's lead":    {control.Simple, preview},
		"max-power's lead": {control.MaxPower, preview},
	} {
		counts := map[battle.Action]int{}
		for seed := range uint64(each * c.Legal.Count()) {
			counts[c.player(seed).Choose(&c.View)]++
		}
		for a := range c.Legal.All() {
			if counts[a] < each*0.8 || counts[a] > each*1.2 || len(counts) != c.Legal.Count() {
				t.Errorf("%s: %v", name, counts)
			}
		}
	}
}
