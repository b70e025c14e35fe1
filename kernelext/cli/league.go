package cli

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/files/seal"
	"github.com/samuel/samuel/kernelext/internal/league"
	"github.com/samuel/samuel/kernelext/internal/league/page"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

func (a *app) league() *cobra.Command {
	var o league.Options
	var out string
	cmd := a.command("league GAME DIR", "league.command", func(cmd *cobra.Command, args []string) error {
		g, _, err := a.openGame(cmd, args[:1])
		if err != nil {
			return err
		}
		if cmd.Flags().Changed("jobs") {
			if err := within("jobs", o.Parallel, 1, maxJobs); err != nil {
				return err
			}
		}
		entries, err := a.entriesIn(cmd, args[1])
		if err != nil {
			return err
		}
		file := atomicfile.Output{Path: out, Replaces: seal.Check}
		if err := cmp.Or(page.CheckPath(out), file.Check()); err != nil {
			return err
		}
		bar := progress(len(entries)*(len(entries)-1)/2, a.lang.Text("league.playing"))
		o.Progress = func(done, _ int) { _ = bar.Set(done) }
		t, err := league.Run(cmd.Context(), g, entries, o)
		if _ = bar.Clear(); err != nil {
			return err
		}
		if err := a.report(cmd, a.leagueData(t), a.painter().League(t.Shown(), 0).Text); err != nil || out == "" {
			return err
		}
		html, err := page.Render(a.lang, a.gameTitle(g, args[0]), t)
		if err != nil {
			return err
		}
		if err := file.Write(seal.Page(html)); err != nil {
			return err
		}
		fmt.Fprintln(cmd.ErrOrStderr(), a.lang.Text("league.written", out))
		return nil
	})
	cmd.Flags().IntVar(&o.Games, "games", 20, a.lang.Text("league.flag.games"))
	cmd.Flags().StringVar(&out, "out", "league.html", a.lang.Text("league.flag.out"))
	cmd.Flags().Uint64Var(&o.Seed, "seed", 1, a.lang.Text("league.flag.seed"))
	cmd.Flags().IntVar(&o.Parallel, "jobs", 0, a.lang.Text("league.flag.jobs"))
	cmd.Flags().BoolVar(&o.FromStart, "from-start", false, a.lang.Text("command.match.from-start"))
	a.withJSON(cmd)
	return cmd
}

// gameTitle is what people call g, which the argument named.
func (a *app) gameTitle(g game.Game, argument string) string {
	if key, ok := message.Find("page.game", g.Name()); ok {
		return a.lang.Text(key)
	}
	if family, ok := g.(game.InARow); ok {
		columns, rows, line := family.Sizes()
		return a.lang.Text("league.mnk", columns, rows, line)
	}
	return filepath.Base(argument)
}

func (a *app) leagueData(t *league.Table) map[string]any {
	var standings []map[string]any
	for _, s := range t.Standings {
		low, high := s.Interval()
		row := map[string]any{
			"rank": s.Rank, "name": s.Name, "file": s.Script.Name, "points": s.Points(), "wins": s.Wins, "draws": s.Draws, "losses": s.Losses,
			"forfeits": s.Forfeits, "unplayed": s.Unplayed, "score": s.Share(), "interval": []float64{low, high},
			"distinct_games": s.Distinct(),
		}
		if reason := s.Reason(); reason != nil {
			row["problem"] = a.lang.Explain(reason)
		}
		standings = append(standings, row)
	}
	return map[string]any{"standings": standings, "games": t.Games, "seed": t.Seed}
}
