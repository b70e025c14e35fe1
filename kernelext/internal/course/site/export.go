// Package site exports lessons, with what their cells show, as static HTML.
//
// [Export] runs every edition, draws the whole site in memory, and only then writes
// it. Every address in it is relative and no page asks another machine for anything,
// so it opens from a disk or from any folder of a web server:
//
//	index.html           the front page
//	LANG/index.html      the lessons in one language
//	LANG/NAME.html       a lesson, and beside it NAME.ipynb to download
//	LANG/PATH.html       a script that a lesson links to, and at PATH the file itself
//	assets/              the styles, and the views' script
package site

import (
	"cmp"
	"context"
	"io/fs"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/samuel/samuel/kernelext/internal/course/lesson"
	"github.com/samuel/samuel/kernelext/internal/files/ledger"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Options say what a site holds, and how its lessons are run.
type Options struct {
	// Masters are the lessons, in reading order. Each appears in all its languages.
	Masters  []*lesson.Master
	Audience lesson.Audience
	// Examples are the course's scripts, which lessons find in ../scripts.
	Examples fs.FS
	// Settings give the cells their seed and referee.
	Settings host.Settings
	// Jobs is how many editions run at once.
	Jobs int
	// CellTime, if not zero, is how long one cell may take.
	CellTime time.Duration
	// Start, if not nil, is told how many cells will run. It returns a function
	// that is called after each, from any goroutine.
	Start func(cells int) (ran func())
}

// A Result is what an export has written.
type Result struct {
	// Pages are the lessons' pages, as paths inside the site.
	Pages []string
	// Warnings name the links and pictures that lead nowhere, and were left as text.
	Warnings []error
}

// An edition is one lesson in one language.
type edition struct {
	master *lesson.Master
	lang   message.Lang
	nb     *lesson.Notebook
	// download is the notebook before it ran.
	download []byte
	parts    map[string]lesson.Part
}

func (e *edition) path(extension string) string {
	return string(e.lang) + "/" + e.master.Name + extension
}

// Export writes the site in dir, in place of any that an earlier export left there.
// If a cell fails, ctx is cancelled or someone else's file is in the way, dir is left as it was.
func Export(ctx context.Context, dir string, o Options) (Result, error) {
	editions, err := cut(o)
	if err != nil {
		return Result{}, err
	}
	// The files' names do not depend on the outputs, so a folder is refused before the long wait.
	draft, err := draw(editions, o)
	if err == nil {
		err = batch(dir, draft.files).Check()
	}
	if err == nil {
		err = run(ctx, editions, o)
	}
	if err != nil {
		return Result{}, cmp.Or(ctx.Err(), err)
	}
	s, err := draw(editions, o)
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return Result{}, err
	}
	var result Result
	for _, m := range o.Masters {
		if missing := s.missing[m]; missing != nil {
			result.Warnings = append(result.Warnings, message.Failure("site.lost", m.Name, strings.Join(missing, ", ")))
		}
	}
	for _, e := range editions {
		result.Pages = append(result.Pages, e.path(".html"))
	}
	return result, batch(dir, s.files).Write()
}

// Ledger lists the files of an export. Every kind of export has this one, so that each takes the place of the last.
const Ledger = ".samuel-export.json"

func batch(dir string, files map[string][]byte) ledger.Batch {
	return ledger.Batch{Dir: dir, Ledger: Ledger, Files: files}
}

func cut(o Options) ([]*edition, error) {
	var editions []*edition
	for _, m := range o.Masters {
		if strings.EqualFold(m.Name+".html", indexPage) {
			return nil, message.Refusal("site.named-index", m.File)
		}
		for _, lang := range m.Langs {
			e := &edition{master: m, lang: lang, parts: map[string]lesson.Part{}}
			parts, err := m.Parts(lang)
			if err == nil {
				e.nb, err = m.Edition(lang, o.Audience)
			}
			if err == nil {
				e.download, err = e.nb.Encode()
			}
			if err != nil {
				return nil, err
			}
			for _, p := range parts {
				e.parts[p.ID] = p
			}
			editions = append(editions, e)
		}
	}
	return editions, lesson.Distinct(o.Masters)
}

func run(ctx context.Context, editions []*edition, o Options) error {
	cells, ran := 0, func() {}
	for _, e := range editions {
		cells += e.nb.Runnable()
	}
	if o.Start != nil {
		ran = o.Start(cells)
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(o.Jobs, 1))
	for _, e := range editions {
		group.Go(func() (err error) {
			if err := ctx.Err(); err != nil {
				return err
			}
			options := lesson.RunOptions{Lang: e.lang, Settings: o.Settings, CellTime: o.CellTime, Ran: ran}
			e.nb, err = e.master.Rehearse(ctx, o.Audience, o.Examples, options)
			return err
		})
	}
	return group.Wait()
}
