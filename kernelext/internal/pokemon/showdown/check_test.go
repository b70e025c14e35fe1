package showdown_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/samuel/samuel/engine/pokemon/battle"
	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/observe"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown/showdowntest"
	"github.com/samuel/samuel/kernelext/internal/test/testtool"
)

var (
	checkedGames = flag.Int("checked-games", 15, "games for each kind of team in TestTheModelAgreesWithShowdown")
	checkedSeed  = flag.Uint64("checked-seed", 1, "their seed")
)

func factoryTeam(rng *rand.Rand) dex.Team {
	return team.Compose(rng, "Uber", "OU", "UU", "RU", "NU", "PU")
}

func supported(set dex.Set) bool {
	s := battle.New([2]dex.Team{{set}, {set}})
	s.Phase = battle.Moving
	return s.Unsupported([2]battle.Action{0, 1}) == nil && s.Unsupported([2]battle.Action{2, 3}) == nil
}

// roleTeam deals supported sets from Random Battle's roles, with any item. If wild, they have any moves and ability too.
func roleTeam(rng *rand.Rand, wild bool) (t dex.Team) {
	for len(t) < team.Size {
		role := dex.Roles()[rng.IntN(len(dex.Roles()))]
		set := dex.Set{
			Species: role.Species, Level: 90 + rng.IntN(11), Item: role.Species.Item, EVs: dex.Stats{84, 84, 84, 84, 84, 84},
			Ability: role.Abilities[rng.IntN(len(role.Abilities))], Tera: role.Teras[rng.IntN(len(role.Teras))],
		}
		for set.Item == 0 || role.Species.Item == 0 && (!set.Item.Data().Coded || set.Item.Data().BoundTo != "") {
			set.Item = dex.ItemID(rng.IntN(dex.MaxItems))
		}
		for i, at := range rng.Perm(len(role.Moves))[:min(len(role.Moves), 4)] {
			set.Moves[i] = role.Moves[at]
			for move := dex.MoveID(0); wild && set.Moves[i] != move; {
				if move = dex.MoveID(rng.IntN(dex.MaxMoves)); move.Data().PP > 1 && !slices.Contains(set.Moves[:], move) {
					set.Moves[i] = move
				}
			}
		}
		// Some abilities work only for their own species, and Arceus has its type only with its plate.
		if other := dex.AllSpecies()[rng.IntN(len(dex.AllSpecies()))].Abilities; wild && set.Species.Item == 0 {
			set.Ability = other[rng.IntN(len(other))]
		}
		tied := set.Ability.Data().Permanent || slices.Contains([]string{"Battle Bond", "Poison Puppeteer"}, set.Ability.String()) ||
			strings.HasPrefix(set.Ability.String(), "Embody")
		if supported(set) && set.Species.Base != "Arceus" && (!tied || slices.Contains(role.Abilities, set.Ability)) {
			t = append(t, set)
		}
	}
	return t
}

func conform(t *testing.T, c showdown.Check) *showdown.Conformance {
	t.Helper()
	result, err := showdowntest.Need(t).Check(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestTheModelAgreesWithShowdown(t *testing.T) {
	testtool.Long(t)
	for name, deal := range map[string]func(*rand.Rand) dex.Team{
		"factory": factoryTeam,
		"roles":   func(rng *rand.Rand) dex.Team { return roleTeam(rng, false) },
		"wild":    func(rng *rand.Rand) dex.Team { return roleTeam(rng, true) },
	} {
		t.Run(name, func(t *testing.T) {
			c := conform(t, showdown.Check{Games: *checkedGames, Seed: *checkedSeed, Deal: deal, Examples: 5})
			t.Logf("%d of %d turns agree", c.Agreeing, c.Turns)
			for _, d := range c.Disagreements {
				t.Logf("%v\nmodel:\n%s\nShowdown:\n%s", d.Differences, strings.Join(d.Model, "\n"), strings.Join(d.Showdown, "\n"))
			}
			if c.Turns < 10*c.Games || c.Agreeing*1000 < c.Turns*999 {
				t.Errorf("that is under 99.9%%; unsupported: %v", c.Unknown)
			}
		})
	}
}

func always(t *testing.T, text string) func(*rand.Rand) dex.Team {
	t.Helper()
	parsed, err := team.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return func(*rand.Rand) dex.Team { return parsed }
}

func TestTheCheckCatchesABrokenRule(t *testing.T) {
	c := showdown.Check{Games: 3, Examples: 1, Deal: always(t, "Toxapex\nAbility: Regenerator\n- Scald\n- Iron Defense\n\nBlissey\nAbility: Natural Cure\n- Scald")}
	sound := conform(t, c)
	if sound.Agreeing != sound.Turns {
		t.Fatalf("with no rule broken, the result is %+v", sound)
	}
	scald, ironDefense := dex.MoveNamed("Scald").Data(), dex.MoveNamed("Iron Defense").Data()
	for what, broken := range map[string]struct {
		number *int
		by     int
	}{"HP": {&scald.Power, 5}, "draw": {&scald.Accuracy, -1}, "PP": {&ironDefense.PP, 1}} {
		*broken.number += broken.by
		result := conform(t, c)
		*broken.number -= broken.by
		if len(result.Disagreements) != 1 || !strings.HasSuffix(result.Disagreements[0].Differences[0].What, what) {
			t.Errorf("a broken %s is reported as %+v", what, result.Disagreements)
		}
		// The wrong PP are put right in each game's first turn, and the other rules go on being wrong.
		if wrong := result.Turns - result.Agreeing; result.Turns != sound.Turns || wrong == 0 || (what == "PP") != (wrong == c.Games) {
			t.Errorf("with a broken %s, %d of %d turns agree", what, result.Agreeing, result.Turns)
		}
	}
}

func TestAnUnsupportedTurnNeverAgrees(t *testing.T) {
	// Ball Fetch does nothing in a battle, so the two states do match.
	c := conform(t, showdown.Check{Games: 1, Deal: always(t, "Hypno\nAbility: Ball Fetch\n- Seismic Toss")})
	if c.Turns == 0 || c.Agreeing != 0 || c.Unsupported != c.Turns || c.Unknown["Ball Fetch"] != c.Turns {
		t.Errorf("the result is %+v", c)
	}
}

// learn has a tracker hear some lines, and lists what it then knows.
func learn(tracker *observe.Tracker, lines []string) (facts []string) {
	for _, line := range lines {
		tracker.Hear(line)
	}
	v := tracker.View()
	for _, side := range v.Sides {
		for i := range side.Team {
			p := &side.Team[i]
			facts = append(facts, p.Species.Name)
			p.Species, p.Built = nil, nil
		}
		side.Active.Failed = false // the two word some failures differently
		facts = append(facts, fmt.Sprintf("%+v", side))
	}
	for _, clue := range v.Clues {
		clue.Scene = nil
		facts = append(facts, fmt.Sprintf("%+v", clue))
	}
	for _, deed := range v.History {
		facts = append(facts, fmt.Sprint(deed))
	}
	slices.Sort(facts) // when both sides replace a Pokémon, either line may come first
	return append(facts, fmt.Sprint(v.Phase, v.Field))
}

func without(facts, others []string) []string {
	return slices.DeleteFunc(slices.Clone(facts), func(fact string) bool { return slices.Contains(others, fact) })
}

func TestATrackerLearnsTheSameFromBothLogs(t *testing.T) {
	steps := 0
	err := showdowntest.Need(t).BothLogs(t.Context(), showdown.Check{Games: *checkedGames, Seed: *checkedSeed, Deal: factoryTeam}, func(model, logged [][]string) {
		ours, theirs := observe.Spectate(0), observe.Spectate(0)
		for i := range model {
			steps++
			if got, want := learn(ours, model[i]), learn(theirs, logged[i]); !slices.Equal(got, want) {
				t.Errorf("from\n%s\nit knows %q\nand from\n%s\nit knows %q", strings.Join(model[i], "\n"), without(got, want), strings.Join(logged[i], "\n"), without(want, got))
				return
			}
		}
	})
	if err != nil || steps < 10**checkedGames {
		t.Errorf("%d steps were compared: %v", steps, err)
	}
}
