package tournament

import (
	"cmp"
	"embed"
	"errors"
	"html/template"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/games"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/teach/stored"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

//go:embed web
var web embed.FS

const format = 1

// A tournament is one class's league.
type tournament struct {
	portal *portal.Portal
	dir    string
	pages  *template.Template
	// trials has room for the scripts that are being tried, and trying holds the id of each student who waits for that.
	trials chan struct{}
	trying sync.Map

	// mu guards the settings, the result and last.
	mu      sync.Mutex
	last    *run
	running sync.WaitGroup
}

// Mount adds the routes of the League page.
func Mount(p *portal.Portal) error {
	pages, err := template.ParseFS(web, "web/*.html")
	if err != nil {
		return err
	}
	t := &tournament{portal: p, dir: filepath.Join(p.Data, "league"), pages: pages, trials: make(chan struct{}, 2)}
	p.Files(web, "web/league.css", "web/league.js")
	p.Student("GET /work/league", t.own)
	p.Student("POST /work/league", t.enter, 4*portal.UsualLimit)
	p.Teacher("GET /league", t.show)
	p.Teacher("GET /league/league.html", t.download)
	p.Teacher("PUT /league/settings", t.set)
	p.Teacher("DELETE /league/entry", t.dismiss)
	p.Teacher("POST /league/run", t.start)
	p.Teacher("GET /league/run", t.progress)
	p.Teacher("DELETE /league/run", t.stop)
	p.OnErase(t.erase)
	p.OnClose(func() error {
		_, err := t.stop(nil, nil)
		t.running.Wait()
		return err
	})
	return nil
}

// settings are the teacher's choices.
type settings struct {
	Game  string `json:"game"`
	Games int    `json:"games"`
	// Nicknames shows those in the table, in place of the students' tags.
	Nicknames bool `json:"nicknames"`
}

const (
	usualGames = 20
	maxGames   = 1000
)

func (t *tournament) settingsPath() string { return filepath.Join(t.dir, "settings.json") }
func (t *tournament) resultPath() string   { return filepath.Join(t.dir, "result.json") }

func (t *tournament) settings() (settings, game.Game, error) {
	s, err := stored.Read[settings](t.settingsPath(), format)
	s.Game, s.Games = cmp.Or(s.Game, games.Usual().Name()), cmp.Or(s.Games, usualGames)
	g, unknown := games.Open(s.Game)
	return s, g, cmp.Or(err, unknown)
}

func (s settings) title(lang message.Lang) string { return lang.TextIn("page.game", s.Game) }

func (t *tournament) set(_ http.ResponseWriter, r *http.Request) (any, error) {
	var s settings
	switch err := portal.Decode(r, &s); {
	case err != nil:
		return nil, err
	case !slices.Contains(games.ForClass(), s.Game):
		return nil, message.Refusal("classroom.request")
	case s.Games < 2 || s.Games > maxGames || s.Games%2 != 0:
		return nil, message.Refusal("league.games", s.Games, maxGames)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if _, _, err := t.settings(); err != nil {
		return nil, err
	}
	return s, stored.Write(t.settingsPath(), format, s)
}

// erase removes a student's entry, and any league that it played in, since that has their name and their games.
func (t *tournament) erase(student string) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.last != nil && slices.Contains(t.last.entrants, student) {
		t.last.cancel()
	}
	err := os.RemoveAll(t.entryPath(student))
	if r, unread := stored.Read[result](t.resultPath(), format); unread != nil || slices.Contains(r.Entrants, student) {
		err = errors.Join(err, os.RemoveAll(t.resultPath()))
	}
	return err
}
