package cli

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/pokemon/dex"
	"github.com/samuel/samuel/engine/pokemon/team"
	"github.com/samuel/samuel/kernelext/internal/pokemon/series"
	"github.com/samuel/samuel/kernelext/internal/pokemon/showdown"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (a *app) pokemonCheck() *cobra.Command {
	var check showdown.Check
	var teams string
	var generate bool
	cmd := a.command("check-model", "conformance", func(cmd *cobra.Command, _ []string) error {
		check.Seed = a.seed
		result, err := a.checkModel(cmd, check, teams, generate)
		if err != nil {
			return err
		}
		return a.report(cmd, struct {
			*showdown.Conformance
			Seed uint64 `json:"seed"`
		}{result, a.seed}, a.wordConformance(result))
	})
	flags, text := cmd.Flags(), a.lang.Text
	a.withTeams(cmd, &teams)
	flags.BoolVar(&generate, "generate", false, text("conformance.flag.generate"))
	flags.IntVar(&check.Games, "games", 100, text("conformance.flag.games"))
	flags.IntVar(&check.Examples, "show", 0, text("conformance.flag.show"))
	a.withSeed(cmd)
	a.withJSON(cmd)
	return cmd
}

// checkModel refuses what it can before it looks for Showdown, which may mean a download.
func (a *app) checkModel(cmd *cobra.Command, check showdown.Check, source string, generate bool) (*showdown.Conformance, error) {
	if err := cmp.Or(within("games", check.Games, 1, maxPokemonGames), notEmpty(cmd, "teams")); err != nil {
		return nil, err
	}
	if check.Examples < 0 {
		return nil, message.Refusal("conformance.negative", check.Examples)
	}
	if generate && source != "" {
		return nil, message.Refusal("conformance.two-sources")
	}
	teams, err := series.ReadTeams(source)
	if err != nil {
		return nil, err
	}
	found, err := a.needShowdown(cmd)
	if err != nil {
		return nil, err
	}
	if generate {
		const most = 2000
		made, err := found.Generate(cmd.Context(), check.Seed, min(2*check.Games, most))
		if err != nil {
			return nil, err
		}
		check.Deal = made.InTurn()
	} else if check.Deal, err = dealer(cmd, found, teams); err != nil {
		return nil, err
	}
	bar := progress(check.Games, a.lang.Text("conformance.progress"))
	defer func() { _ = bar.Finish() }() // a bar that cannot be drawn does not spoil the result
	check.OnGame = func() { _ = bar.Add(1) }
	return found.Check(cmd.Context(), check)
}

// dealer draws among teams once Showdown has judged them or, if there are none, composes them from every tier.
func dealer(cmd *cobra.Command, found showdown.Installation, named series.Teams) (func(*rand.Rand) dex.Team, error) {
	if len(named) == 0 {
		return func(rng *rand.Rand) dex.Team { return team.Compose(rng, "Uber", "OU", "UU", "RU", "NU", "PU") }, nil
	}
	teams, err := named.Judge(cmd.Context(), found)
	return func(rng *rand.Rand) dex.Team { return teams[rng.IntN(len(teams))] }, err
}

func (a *app) wordConformance(c *showdown.Conformance) string {
	var lines []string
	say := func(key message.Key, args ...any) { lines = append(lines, a.lang.Text(key, args...)) }
	for _, d := range c.Disagreements {
		say("conformance.turn", d.Game, d.Turn)
		for _, difference := range d.Differences {
			say("conformance.difference", difference.What, difference.Model, difference.Showdown)
		}
		say("conformance.logs", strings.Join(append([]string{""}, d.Model...), "\n  "), strings.Join(append([]string{""}, d.Showdown...), "\n  "))
		lines = append(lines, "")
	}
	// Rounding down keeps 100% for a check with no disagreement.
	say("conformance.agreement", c.Agreeing, c.Turns, math.Floor(1e4*float64(c.Agreeing)/float64(c.Turns))/100, c.Games, strconv.FormatUint(a.seed, 10))
	if c.Unsupported > 0 {
		say("conformance.unsupported", c.Unsupported, strings.Join(slices.Sorted(maps.Keys(c.Unknown)), ", "))
	}
	if len(c.Disagreements) == 0 && c.Agreeing+c.Unsupported < c.Turns {
		say("conformance.hint", strconv.FormatUint(a.seed, 10))
	}
	return strings.Join(lines, "\n")
}
