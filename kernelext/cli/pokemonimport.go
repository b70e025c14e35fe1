package cli

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/samuel/samuel/engine/pokemon/feature"
	"github.com/samuel/samuel/engine/pokemon/learn"
	"github.com/samuel/samuel/engine/pokemon/replay"
	"github.com/samuel/samuel/kernelext/internal/message"
	"github.com/samuel/samuel/kernelext/internal/textfile"
)

const (
	maxReplaySize = 20 << 20
	// maxImported is as many examples as leave room to train on them.
	maxImported = 800_000
)

// An importer is one run of "pokemon import". What it exports is its report.
type importer struct {
	app       *app
	cmd       *cobra.Command
	minRating int
	seen      map[[sha256.Size]byte]bool
	// examples has a slice for each replay, since one that grew would need twice the memory.
	examples [][]feature.Example

	Out         string          `json:"out"`
	Files       int             `json:"files"`
	Replays     int             `json:"replays"`
	Duplicates  int             `json:"duplicates"`
	OtherFormat int             `json:"other_format"`
	BelowRating int             `json:"below_rating"`
	Unrated     int             `json:"unrated"`
	Damaged     int             `json:"damaged"`
	Skipped     []skippedReplay `json:"skipped"`
	Examples    int             `json:"examples"`
	Policies    int             `json:"policy_labels"`
	Values      int             `json:"value_labels"`
	HeldOut     int             `json:"held_out"`
}

type skippedReplay struct {
	File  string `json:"file"`
	Cause string `json:"cause"`
}

func (a *app) pokemonImport() *cobra.Command {
	m := &importer{app: a, seen: map[[sha256.Size]byte]bool{}, Skipped: []skippedReplay{}}
	m.cmd = a.command("import PATH...", "replay", func(_ *cobra.Command, paths []string) error { return m.run(paths) })
	m.cmd.Flags().StringVar(&m.Out, "out", "", a.lang.Text("replay.flag.out"))
	m.cmd.Flags().IntVar(&m.minRating, "min-rating", 0, a.lang.Text("replay.flag.min-rating"))
	a.withJSON(m.cmd)
	return m.cmd
}

func (m *importer) run(paths []string) error {
	if err := cmp.Or(required(m.cmd, "out"), notEmpty(m.cmd, "out"), within("min-rating", m.minRating, 0, 5000)); err != nil {
		return err
	}
	files, err := replayFiles(paths)
	if err != nil {
		return err
	}
	out := output{examplesFile, m.Out}
	if err := out.prepare(); err != nil {
		return err
	}
	limitMemory()
	if err := m.readAll(files); err != nil {
		return err
	}
	if m.Examples == 0 {
		return message.Refusal("replay.none", m.tally())
	}
	if err := out.write(func(w io.Writer) error {
		all := slices.Concat(m.examples...)
		m.examples = nil
		return learn.WriteExamples(w, all)
	}); err != nil {
		return err
	}
	return m.app.report(m.cmd, m, m.tally()+"\n"+m.app.lang.Text("replay.written", m.Out, m.Examples, m.Policies, m.Values, m.HeldOut))
}

// replayFiles takes a file by any name, and from a folder and those inside it the files that are named like replays.
func replayFiles(paths []string) (files []string, err error) {
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil {
			return nil, err
		} else if !info.IsDir() {
			files = append(files, path)
			continue
		}
		root := path + string(filepath.Separator) // which follows a link to a folder
		err = filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
			switch hidden := name != root && strings.HasPrefix(filepath.Base(name), "."); {
			case err != nil:
				return err
			case hidden && entry.IsDir():
				return fs.SkipDir
			case !hidden && !entry.IsDir() && slices.Contains([]string{".log", ".json", ".html", ".htm", ".txt"}, strings.ToLower(filepath.Ext(name))):
				files = append(files, name)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	if len(files) == 0 {
		return nil, message.Refusal("replay.no-files", paths)
	}
	return files, nil
}

func (m *importer) readAll(files []string) error {
	bar := progress(len(files), m.app.lang.Text("replay.reading"))
	defer func() { _ = bar.Finish() }() // a bar that cannot be drawn is no loss
	for _, file := range files {
		if err := m.cmd.Context().Err(); err != nil {
			return err
		}
		m.Files++
		if err := m.read(file); err != nil {
			_ = bar.Clear()
			m.Damaged, m.Skipped = m.Damaged+1, append(m.Skipped, skippedReplay{file, m.app.lang.Explain(err)})
			m.app.teller(m.cmd)("replay.skipped", file, err)
		}
		if m.Examples > maxImported {
			return message.Refusal("replay.too-many", maxImported, m.Files, len(files))
		}
		_ = bar.Add(1)
	}
	return nil
}

// read counts a file under one heading, or returns its damage.
func (m *importer) read(file string) error {
	text, err := textfile.Read(file, maxReplaySize)
	if err != nil {
		return err
	}
	r, err := replay.Parse(text)
	switch flaw, flawed := errors.AsType[*replay.Error](err); {
	case flawed && flaw.Flaw == replay.OtherFormat:
		m.OtherFormat++
	case flawed:
		return message.Refusal("replay.flaw."+string(flaw.Flaw), printable(flaw.Detail))
	case m.seen[r.ID]:
		m.Duplicates++
	case r.Rating == 0 && m.minRating > 0:
		m.Unrated++
	case r.Rating < m.minRating:
		m.BelowRating++
	default:
		m.seen[r.ID] = true
		m.add(r.Examples())
	}
	return nil
}

// printable keeps a quotation from a damaged file short, and out of the terminal's controls.
func printable(text string) string {
	runes := slices.DeleteFunc([]rune(text), func(r rune) bool { return r < ' ' || r >= 0x7f && r < 0xa0 })
	return string(runes[:min(len(runes), 100)])
}

func (m *importer) add(examples []feature.Example) {
	m.Replays, m.Examples, m.examples = m.Replays+1, m.Examples+len(examples), append(m.examples, slices.Clone(examples))
	for i := range examples {
		e := &examples[i]
		if slices.Max(e.Policy[:]) > 0 {
			m.Policies++
		}
		if e.Result != 0 {
			m.Values++
		}
		if learn.HeldOut(e.Game) {
			m.HeldOut++
		}
	}
}

func (m *importer) tally() string {
	lines := []string{m.app.lang.Text("replay.imported", m.Replays, m.Files)}
	for _, left := range []struct {
		key   string
		count int
	}{{"duplicates", m.Duplicates}, {"format", m.OtherFormat}, {"rating", m.BelowRating}, {"unrated", m.Unrated}, {"damaged", m.Damaged}} {
		if left.count > 0 {
			lines = append(lines, "  "+m.app.lang.Text("replay.left."+left.key, left.count))
		}
	}
	return strings.Join(lines, "\n")
}
