package cli

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/handin"
	"github.com/samuel/samuel/kernelext/internal/league"
	"github.com/samuel/samuel/kernelext/internal/league/page"
	"github.com/samuel/samuel/kernelext/internal/message"
	"github.com/samuel/samuel/kernelext/internal/worker"
)

func (a *app) league() *cobra.Command {
	var o league.Options
	var out string
	cmd := a.command("league GAME DIR", "league.command", func(cmd *cobra.Command, args []string) error {
		g, _, err := a.openGame(cmd, args[:1])
		if err != nil {
			return err
		}
		entries, err := entriesIn(args[1])
		if err != nil {
			return err
		}
		if err := page.CheckPath(out); err != nil {
			return err
		}
		bar := progress(len(entries)*(len(entries)-1)/2, a.lang.Text("league.playing"))
		o.Progress = func(done, _ int) { _ = bar.Set(done) }
		t, err := league.Run(cmd.Context(), g, entries, o)
		if _ = bar.Clear(); err != nil {
			return err
		}
		if err := a.report(cmd, a.leagueData(t), a.painter().League(t, 0).Text); err != nil || out == "" {
			return err
		}
		html, err := page.Render(a.lang, filepath.Base(args[0]), t)
		if err != nil {
			return err
		}
		if err := atomicfile.Write(out, html, 0o644); err != nil {
			return err
		}
		fmt.Fprintln(cmd.ErrOrStderr(), a.lang.Text("league.written", out))
		return nil
	})
	cmd.Flags().IntVar(&o.Games, "games", 20, a.lang.Text("league.flag.games"))
	cmd.Flags().StringVar(&out, "out", "league.html", a.lang.Text("league.flag.out"))
	cmd.Flags().Uint64Var(&o.Seed, "seed", 1, a.lang.Text("league.flag.seed"))
	a.withJSON(cmd)
	return cmd
}

// entriesIn names each script after its student, and after its file too if they handed in several.
func entriesIn(path string) ([]league.Entry, error) {
	files, err := handin.Read(path, ".go")
	if err != nil {
		return nil, err
	}
	if len(files) > league.MaxEntries {
		return nil, message.Refusal("league.entries", len(files), league.MaxEntries)
	}
	handed := map[string]int{}
	for _, f := range files {
		handed[f.Student]++
	}
	var entries []league.Entry
	for _, f := range files {
		e := league.Entry{Name: f.Student, File: filepath.Base(f.Name), Problem: f.Problem}
		if handed[f.Student] > 1 {
			e.Name += " / " + e.File
		}
		if e.Problem == nil {
			e.Source, e.Problem = f.Text(worker.MaxSource)
		}
		entries = append(entries, e)
	}
	return entries, nil
}

func (a *app) leagueData(t *league.Table) map[string]any {
	var standings []map[string]any
	for _, s := range t.Standings {
		low, high := s.Interval()
		row := map[string]any{
			"rank": s.Rank, "name": s.Name, "file": s.File, "points": s.Points(), "wins": s.Wins, "draws": s.Draws, "losses": s.Losses,
			"forfeits": s.Forfeits, "unplayed": s.Unplayed, "score": s.Share(), "interval": []float64{low, high},
		}
		if reason := s.Reason(); reason != nil {
			row["problem"] = a.lang.Explain(reason)
		}
		standings = append(standings, row)
	}
	return map[string]any{"standings": standings, "games": t.Games, "seed": t.Seed}
}
