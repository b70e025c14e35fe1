package tournament

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"sync/atomic"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/league"
	"github.com/samuel/samuel/kernelext/internal/league/page"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/teach/stored"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A run is a league that has been started.
type run struct {
	round    int
	entrants []string
	cancel   context.CancelFunc
	// done counts the pairings that have been played, of total.
	done  atomic.Int64
	total int
	over  bool
	err   error
}

// A result is the last league that was played to its end. Each has the next Seed.
type result struct {
	Seed     uint64                      `json:"seed"`
	Entrants []string                    `json:"entrants"`
	Shown    map[message.Lang]resultPage `json:"shown"`
}

// A resultPage is the table as a View for the League page, and as a File that needs nothing else.
type resultPage struct {
	Title string `json:"title"`
	View  string `json:"view"`
	File  string `json:"file"`
}

func (t *tournament) start(http.ResponseWriter, *http.Request) (any, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.last != nil && !t.last.over {
		return nil, portal.Refusal(http.StatusConflict, "tournament.running")
	}
	s, g, err := t.settings()
	before, unread := stored.Read[result](t.resultPath(), format)
	if err := cmp.Or(err, unread); err != nil {
		return nil, err
	}
	var entries []league.Entry
	r := &run{round: t.last.state().Round + 1}
	for _, e := range t.entrants() {
		name := e.Tag
		if s.Nicknames {
			name = e.Name
		}
		entries, r.entrants = append(entries, league.Entry{Name: name, Script: e.script(), Problem: e.Problem}), append(r.entrants, e.ID)
	}
	if len(entries) < 2 || len(entries) > league.MaxEntries {
		return nil, message.Refusal("tournament.entries", len(entries), league.MaxEntries)
	}
	ctx, cancel := context.WithCancel(t.portal.Context())
	r.cancel, r.total, t.last = cancel, len(entries)*(len(entries)-1)/2, r
	t.running.Go(func() {
		defer cancel()
		ended, err := r.play(ctx, s, g, entries, before.Seed+1)
		t.mu.Lock()
		defer t.mu.Unlock()
		if err = cmp.Or(ctx.Err(), err); err == nil {
			err = stored.Write(t.resultPath(), format, ended)
		}
		if r.over = true; !errors.Is(err, context.Canceled) {
			r.err = err
		}
	})
	return r.state(), nil
}

// replayRoom is the bytes that the replays on the page may take.
const replayRoom = 2 << 20

func (r *run) play(ctx context.Context, s settings, g game.Game, entries []league.Entry, seed uint64) (ended result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = message.Failure("classroom.bug", fmt.Sprint(cause))
		}
	}()
	table, err := league.Run(ctx, g, entries, league.Options{
		Games: s.Games, Seed: seed, Start: host.Background, Parallel: max(runtime.NumCPU()-1, 1),
		Progress: func(done, _ int) { r.done.Store(int64(done)) },
	})
	if err != nil {
		return ended, err
	}
	ended = result{seed, r.entrants, map[message.Lang]resultPage{}}
	for _, lang := range []message.Lang{message.English, message.Spanish} {
		file, err := page.Render(lang, s.title(lang), table)
		if err != nil {
			return ended, err
		}
		ended.Shown[lang] = resultPage{lang.Text("league.title", s.title(lang)), view.Painter{Lang: lang}.League(table.Shown(), replayRoom).HTML, string(file)}
	}
	return ended, nil
}

// A state is how far a run has come.
type state struct {
	Running bool `json:"running"`
	Done    int  `json:"done"`
	Total   int  `json:"total"`
	// Round counts the leagues that the server has started.
	Round int `json:"round"`
	// Trouble is what ended it early, if not the teacher.
	Trouble error `json:"-"`
}

func (r *run) state() state {
	if r == nil {
		return state{}
	}
	return state{!r.over, int(r.done.Load()), r.total, r.round, r.err}
}

func (t *tournament) state() state {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.last.state()
}

func (t *tournament) progress(http.ResponseWriter, *http.Request) (any, error) { return t.state(), nil }

// stop leaves the earlier result as it is.
func (t *tournament) stop(http.ResponseWriter, *http.Request) (any, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.last != nil {
		t.last.cancel()
	}
	return struct{}{}, nil
}
