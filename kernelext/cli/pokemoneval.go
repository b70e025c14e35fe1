package cli

import (
	"cmp"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/engine/pokemon/roster"
	"github.com/samuel/samuel/kernelext/internal/pokemon/series"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const (
	maxPokemonGames = 100_000
	maxPokemonTurns = 1000 // where Showdown itself calls a draw
)

// An evaluation is one run of "pokemon eval".
type evaluation struct {
	app *app
	cmd *cobra.Command
	// These are flags, and so are the numbers in series.
	bot                                 botFlags
	opponent, journal, compare, replays string
	place                               venueFlags

	venue   series.Venue
	series  match.Series
	records []match.Record
}

func (a *app) pokemonEval() *cobra.Command {
	e := &evaluation{app: a}
	e.cmd = a.command("eval", "pokemon.eval", func(*cobra.Command, []string) error { return e.run() })
	flags, text := e.cmd.Flags(), a.lang.Text
	a.withBotFlags(e.cmd, &e.bot)
	flags.StringVar(&e.opponent, "opponent", "simple", text("pokemon.flag.opponent"))
	a.withVenueFlags(e.cmd, &e.place, series.Showdown)
	flags.IntVar(&e.series.Games, "games", 100, text("pokemon.flag.games"))
	flags.IntVar(&e.series.Jobs, "jobs", 1, text("pokemon.flag.jobs"))
	flags.IntVar(&e.series.MaxTurns, "max-turns", match.DefaultMaxTurns, text("pokemon.flag.max-turns"))
	flags.DurationVar(&e.series.TimeLimit, "timeout", 0, text("pokemon.flag.timeout"))
	flags.StringVar(&e.journal, "journal", "", text("pokemon.flag.journal"))
	flags.StringVar(&e.compare, "compare", "", text("pokemon.flag.compare"))
	flags.StringVar(&e.replays, "replays", "", text("pokemon.flag.replays"))
	a.withSeed(e.cmd)
	a.withJSON(e.cmd)
	return e.cmd
}

// run does the quick checks first, so that no refusal comes after a download or a game.
func (e *evaluation) run() error {
	if err := cmp.Or(e.bot.settle(e.cmd), e.settle()); err != nil {
		return err
	}
	if err := e.openPlayers(); err != nil {
		return err
	}
	settings, err := e.settings()
	if err != nil {
		return err
	}
	baseline, err := e.readBaseline(&settings)
	if err != nil {
		return err
	}
	if e.venue, err = e.app.openVenue(e.cmd, e.place); err != nil {
		return err
	}
	defer e.venue.Close()
	e.series.Referee, e.series.Teams = e.venue.Referee, e.venue.Teams
	book, err := e.openJournal(settings)
	if err != nil {
		return err
	}
	if err = e.prepareReplays(book); err == nil {
		err = e.play(book)
	}
	if err == nil {
		err = e.report(baseline)
	}
	return e.closeJournal(book, err)
}

func (e *evaluation) settle() error {
	s := &e.series
	if !e.cmd.Flags().Changed("timeout") {
		s.TimeLimit = max(time.Second, 2*e.bot.options.MoveTime)
	}
	if err := within("games", s.Games, 2, maxPokemonGames); err != nil {
		return err
	} else if s.Games%2 == 1 {
		return message.Refusal("pokemon.odd-games", s.Games, s.Games+1)
	}
	return cmp.Or(
		within("jobs", s.Jobs, 1, maxJobs), within("max-turns", s.MaxTurns, 1, maxPokemonTurns), positive("timeout", s.TimeLimit),
		notEmpty(e.cmd, "opponent", "journal", "compare", "replays"), e.place.settle(e.cmd),
	)
}

// openPlayers gives an opponent that searches the bot's budget, but not what the bot is being tried with.
func (e *evaluation) openPlayers() (err error) {
	opponent := botFlags{name: e.opponent, options: roster.Options{MoveTime: e.bot.options.MoveTime, Nodes: e.bot.options.Nodes}}
	for player, flags := range []botFlags{e.bot, opponent} {
		if e.series.Entrants[player], err = e.app.openBot(e.cmd, flags); err != nil {
			return err
		}
		e.series.Names[player] = filepath.Base(flags.name)
		for _, file := range []string{flags.weights, flags.evaluate} {
			if file != "" {
				e.series.Names[player] += "+" + filepath.Base(file)
			}
		}
	}
	return nil
}

// play plays the games that the journal lacks.
func (e *evaluation) play(book *evalJournal) error {
	played := map[int]bool{}
	for _, r := range book.Records {
		if r.Game < e.series.Games {
			played[r.Game], e.records = true, append(e.records, r)
		}
	}
	if len(played) > 0 {
		e.app.teller(e.cmd)("pokemon.resuming", len(played), e.series.Games, book.path)
	}
	e.series.Seed, e.series.Skip = book.Settings.Seed, func(game int) bool { return played[game] }
	watch := e.watch()
	defer watch.clear()
	return e.series.Play(e.cmd.Context(), func(r match.Record, g *match.Game) error {
		if err := e.saveReplay(r.Game, g); err != nil {
			return err
		}
		if err := book.Add(r); err != nil {
			return err
		}
		e.records = append(e.records, r)
		watch.count(r)
		return nil
	})
}
