package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/samuel/samuel/engine/pokemon/match"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/install"
	"github.com/samuel/samuel/kernelext/internal/pokemon/digest"
	"github.com/samuel/samuel/kernelext/internal/pokemon/journal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// An evalJournal is the file named by --journal, or else one in the product's home that lasts until the run is over.
type evalJournal struct {
	*journal.Journal
	path string
}

// settings returns what the games depend on.
func (e *evaluation) settings() (s journal.Settings, err error) {
	o := e.bot.options
	s = journal.Settings{
		Seed: e.app.seed, Teams: e.place.teams.Digest(), Bot: e.bot.name, Opponent: e.opponent, Evaluate: e.bot.evaluate, Referee: e.place.referee,
		MoveTime: o.MoveTime.String(), Timeout: e.series.TimeLimit.String(), Nodes: o.Nodes, Likeliest: o.Likeliest,
		MaxTurns: e.series.MaxTurns, NetShare: o.NetShare,
	}
	if e.bot.weights != "" {
		if s.Weights, err = digest.File(e.bot.weights); err != nil {
			return s, err
		}
	}
	for _, name := range []*string{&s.Bot, &s.Opponent, &s.Evaluate} {
		if isScript(*name) || name == &s.Evaluate && isFolder(*name) {
			if *name, err = scriptDigest(*name); err != nil {
				return s, err
			}
		}
		*name = strings.ToLower(*name)
	}
	return s, nil
}

// scriptDigest is a script's fingerprint. A folder's does not depend on where it lies.
func scriptDigest(path string) (string, error) {
	if !isFolder(path) {
		return digest.File(path)
	}
	source, err := worker.Read(textfile.Local(), path)
	var all []byte
	for _, f := range source.Files {
		all = fmt.Appendf(all, "%q %q\n", filepath.Base(f.Name), f.Text)
	}
	return digest.Of(all), err
}

// readBaseline returns the games of --compare, whose seed this run takes unless it was given one.
func (e *evaluation) readBaseline(s *journal.Settings) ([]match.Record, error) {
	if e.compare == "" {
		return nil, nil
	}
	baseline, err := journal.Read(e.compare)
	if err != nil {
		return nil, err
	}
	if !e.cmd.Flags().Changed("seed") {
		s.Seed = baseline.Settings.Seed
	}
	switch {
	case s.Seed != baseline.Settings.Seed || s.Teams != baseline.Settings.Teams:
		return nil, message.Refusal("pokemon.compare.other-blocks", e.compare)
	case match.Compare(baseline.Records, baseline.Records).Blocks == 0:
		return nil, message.Refusal("pokemon.compare.empty", e.compare)
	}
	return baseline.Records, nil
}

// openJournal takes the seed of a journal that exists, unless the flags have fixed one.
func (e *evaluation) openJournal(s journal.Settings) (_ *evalJournal, err error) {
	book := &evalJournal{path: e.journal}
	seeded := e.cmd.Flags().Changed("seed") || e.compare != ""
	if book.path == "" {
		home, err := install.Home()
		if err != nil {
			return nil, err
		}
		if book.path, err = journal.Own(home, s, seeded, e.series.Games); err != nil {
			return nil, err
		}
	}
	if earlier, err := journal.Read(book.path); err == nil && !seeded {
		s.Seed = earlier.Settings.Seed
	}
	book.Journal, err = journal.Open(book.path, s)
	return book, err
}

// closeJournal ends a run that came to the given end, and says where its games are if it was cut short.
func (e *evaluation) closeJournal(book *evalJournal, end error) error {
	closing := book.Close()
	switch {
	case end != nil && len(e.records) > 0:
		e.app.teller(e.cmd)("pokemon.kept", len(e.records), book.path)
	case e.journal == "":
		_ = os.Remove(book.path) // left behind, it would only answer the same command at once
	}
	return cmp.Or(end, closing)
}
