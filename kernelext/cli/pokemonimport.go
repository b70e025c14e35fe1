package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/kernelext/internal/pokemon/memory"
	"github.com/samuel/samuel/kernelext/internal/pokemon/netfile"
	"github.com/samuel/samuel/kernelext/internal/pokemon/replayfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// An importer is one run of "pokemon import".
type importer struct {
	app *app
	cmd *cobra.Command
	out string

	replayfile.Collection
	skipped []skippedReplay
}

type skippedReplay struct {
	File    string `json:"file"`
	Problem string `json:"problem"`
}

func (a *app) pokemonImport() *cobra.Command {
	m := &importer{app: a, skipped: []skippedReplay{}}
	m.cmd = a.command("import PATH...", "replay", func(_ *cobra.Command, paths []string) error { return m.run(paths) })
	m.cmd.Flags().StringVar(&m.out, "out", "", a.lang.Text("replay.flag.out"))
	m.cmd.Flags().IntVar(&m.MinRating, "min-rating", 0, a.lang.Text("replay.flag.min-rating"))
	a.withJSON(m.cmd)
	return m.cmd
}

func (m *importer) run(paths []string) error {
	if err := cmp.Or(required(m.cmd, "out"), notEmpty(m.cmd, "out"), within("min-rating", m.MinRating, 0, 5000)); err != nil {
		return err
	}
	files, err := replayfile.Find(paths)
	if err != nil {
		return err
	}
	out := netfile.Output{Kind: netfile.Examples, Path: m.out}
	if err := out.Prepare(); err != nil {
		return err
	}
	memory.Limit()
	if err := m.readAll(files); err != nil {
		return err
	}
	if m.Examples == 0 {
		return message.Refusal("replay.none", m.tally())
	}
	if err := out.Write(m.Drain); err != nil {
		return err
	}
	return m.app.report(m.cmd, struct {
		Out string `json:"out"`
		replayfile.Tally
		Skipped []skippedReplay `json:"skipped"`
	}{m.out, m.Tally, m.skipped}, m.tally()+"\n"+m.app.lang.Text("replay.written", m.out, m.Examples, m.Policies, m.Values, m.HeldOut))
}

func (m *importer) readAll(files []string) error {
	bar := progress(len(files), m.app.lang.Text("replay.reading"))
	defer func() { _ = bar.Clear() }() // a bar that cannot be drawn is no loss
	for _, file := range files {
		if err := m.Add(file); err != nil {
			_ = bar.Clear()
			m.skipped = append(m.skipped, skippedReplay{file, m.app.lang.Explain(err)})
			m.app.teller(m.cmd)("replay.skipped", file, err)
		}
		if err := m.cmd.Context().Err(); err != nil {
			return err
		}
		if m.Examples > netfile.MaxExamples {
			return message.Refusal("replay.too-many", netfile.MaxExamples, m.Files, len(files))
		}
		_ = bar.Add(1)
	}
	return nil
}

func (m *importer) tally() string {
	lines := []string{m.app.lang.Text("replay.imported", m.Replays, m.Files)}
	for _, left := range []struct {
		key   string
		count int
	}{{"duplicates", m.Duplicates}, {"format", m.OtherFormat}, {"rating", m.BelowRating}, {"unrated", m.Unrated}, {"damaged", m.Damaged}} {
		if left.count > 0 {
			lines = append(lines, "  "+m.app.lang.Text(message.In("replay.left", left.key), left.count))
		}
	}
	return strings.Join(lines, "\n")
}
