package cli

import (
	"cmp"
	"errors"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/kernelext/internal/chess/pgnfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

type matchOptions struct {
	jobs      int
	pgn       string
	fromStart bool
}

func (a *app) match() *cobra.Command {
	var count int
	var o matchOptions
	cmd := a.command("match GAME A B", "command.match", func(cmd *cobra.Command, args []string) error {
		if a.moveTime < 0 {
			return message.Refusal("cli.flag.bad.other", "move-time", a.moveTime.String())
		}
		if err := cmp.Or(game.CheckRange("games", count, 1, arena.MaxGames), within("jobs", o.jobs, 1, maxJobs), notEmpty(cmd, "pgn")); err != nil {
			return err
		}
		g, players, err := a.openGame(cmd, args)
		if err != nil {
			return err
		}
		if g.Players() != 2 {
			return message.Refusal("lab.alone")
		}
		if o.pgn != "" && !games.Of(g).UCI {
			return message.Refusal("chess.flag.only", "pgn")
		}
		tables, err := a.moreTables(cmd, g, args[1:], [2]game.Player(players), min(o.jobs, count))
		if err != nil {
			return err
		}
		series := arena.Series{Game: g, Games: count, Seed: a.seed}
		if o.fromStart {
			series.Begin = arena.FromStart
		}
		if games.Of(g).UCI {
			series.MoveTime = a.moveTime
		}
		t := &tally{Match: view.Match{A: args[1], B: args[2], Planned: count}, app: a, cmd: cmd}
		t.bar = progress(count, a.lang.Text("command.match.progress"))
		t.tellForfeit = a.forfeitTeller(cmd, t.bar)
		err = t.play(series, tables, o.pgn)
		if _ = t.bar.Clear(); err != nil {
			return err
		}
		return t.report()
	})
	cmd.Flags().IntVar(&count, "games", 100, a.lang.Text("command.match.games"))
	cmd.Flags().DurationVar(&a.moveTime, "move-time", time.Duration(0), a.lang.Text("command.match.move-time"))
	cmd.Flags().IntVar(&o.jobs, "jobs", 1, a.lang.Text("command.match.jobs"))
	cmd.Flags().BoolVar(&o.fromStart, "from-start", false, a.lang.Text("command.match.from-start"))
	cmd.Flags().StringVar(&o.pgn, "pgn", "", a.lang.Text("chess.flag.pgn"))
	a.withSeed(cmd)
	a.withJSON(cmd)
	return cmd
}

// moreTables seats new players of the given names at each table after the first.
func (a *app) moreTables(cmd *cobra.Command, g game.Game, names []string, first [2]game.Player, count int) (_ [][2]game.Player, err error) {
	tables := [][2]game.Player{first}
	for len(tables) < count {
		var players [2]game.Player
		for i, name := range names {
			if players[i], err = a.openPlayer(cmd, g, name); err != nil {
				return nil, err
			}
		}
		tables = append(tables, players)
	}
	return tables, nil
}

// A tally follows a match for the person who waits for it.
type tally struct {
	view.Match
	app *app
	cmd *cobra.Command
	bar *progressbar.ProgressBar

	tellForfeit func(game int, loser string, fault error)
}

// play plays the series, and saves its games in a PGN file unless that is "".
func (t *tally) play(series arena.Series, tables [][2]game.Player, pgn string) error {
	if pgn == "" {
		return series.Play(t.cmd.Context(), tables, func(_ int, r arena.Result) error { t.add(r); return nil })
	}
	book, err := pgnfile.Create(pgn, [2]string{t.A, t.B}, t.app.lang)
	if err != nil {
		return err
	}
	err = series.Play(t.cmd.Context(), tables, func(number int, r arena.Result) error {
		t.add(r)
		return book.Add(number, r)
	})
	if _ = t.bar.Clear(); book.Games() > 0 {
		t.app.teller(t.cmd)("chess.match.written", book.Games(), pgn)
	}
	return errors.Join(err, book.Close())
}

// add counts a game, and explains a forfeit at once.
func (t *tally) add(r arena.Result) {
	if t.Add(r); r.Fault != nil {
		loser := t.A
		if r.Points() > 0 {
			loser = t.B
		}
		t.tellForfeit(t.Games(), loser, r.Fault)
	}
	_ = t.bar.Add(1)
}

func (t *tally) report() error {
	t.Forfeited = nil // add has explained it
	text := t.app.painter().Duel(t.Match).Text
	for i, count := range []int{t.Forfeits, t.FoeForfeits} {
		if count > 0 {
			text += "\n" + t.app.lang.Text("command.match.forfeits", []string{t.A, t.B}[i], count)
		}
	}
	low, high := t.Interval()
	return t.app.report(t.cmd, map[string]any{
		"wins": t.Wins, "draws": t.Draws, "losses": t.Losses, "forfeits": t.Forfeits, "opponent_forfeits": t.FoeForfeits,
		"score": t.Share(), "interval": []float64{low, high}, "distinct_games": t.Distinct(), "seed": t.app.seed,
	}, text)
}
