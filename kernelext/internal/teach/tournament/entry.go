package tournament

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/league"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/teach/stored"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// entryFormat 2 added Helpers.
const entryFormat = 2

// An entry is a student's player. It was tried in Game.
type entry struct {
	File   string `json:"file"`
	Source string `json:"source"`
	// Helpers are the other files of a player that has several.
	Helpers []host.File `json:"helpers,omitempty"`
	Game    string      `json:"game"`
	Time    time.Time   `json:"time"`
}

// script has the files in the order of their names, as a folder does.
func (e entry) script() host.Source {
	source := host.OneFile(e.File, e.Source)
	source.Files = append(source.Files, e.Helpers...)
	slices.SortFunc(source.Files, func(a, b host.File) int { return strings.Compare(a.Name, b.Name) })
	return source
}

// gather makes e the player that its file stands for, among the others of its folder.
func (e *entry) gather(ctx context.Context, beside []host.File) error {
	if len(beside) >= worker.MaxFiles {
		return message.Refusal("folder.too-many", e.File, worker.MaxFiles)
	}
	if err := worker.CheckSize(e.script()); err != nil {
		return err
	}
	pieces := []league.Piece{{File: host.File{Name: e.File, Text: e.Source}}}
	for _, f := range beside {
		f = host.File{Name: path.Base(f.Name), Text: textfile.Decode([]byte(f.Text))}
		if len(f.Name) > maxName {
			return message.Refusal("classroom.request")
		}
		if !slices.ContainsFunc(pieces, func(p league.Piece) bool { return p.Name == f.Name }) {
			pieces = append(pieces, league.Piece{File: f, Problem: worker.CheckSize(host.OneFile(f.Name, f.Text))})
		}
	}
	surveyor := &worker.Surveyor{Context: ctx, Start: host.Background}
	defer surveyor.Close()
	player, err := league.Around(surveyor, pieces)
	for _, f := range player.Files {
		if f.Name == player.Main {
			e.File, e.Source = f.Name, f.Text
		} else {
			e.Helpers = append(e.Helpers, f)
		}
	}
	return cmp.Or(err, player.Problem)
}

func (t *tournament) entryPath(student string) string {
	return filepath.Join(t.dir, "entries", student+".json")
}

// An entrant is a student who has entered.
type entrant struct {
	portal.Student
	entry
	// Problem is why the entry cannot be read, or nil.
	Problem error
}

func (t *tournament) entrants() (all []entrant) {
	for _, s := range t.portal.Students() {
		if e, err := stored.Read[entry](t.entryPath(s.ID), entryFormat); err != nil || e.Source != "" {
			all = append(all, entrant{s, e, err})
		}
	}
	return all
}

func (t *tournament) own(_ http.ResponseWriter, r *http.Request, student portal.Student) (any, error) {
	s, _, err := t.settings()
	if err != nil {
		return nil, err
	}
	e, err := stored.Read[entry](t.entryPath(student.ID), entryFormat)
	return map[string]any{"game": s.title(t.portal.Lang(r)), "entered": e.Source != "", "file": e.File}, err
}

// maxName is the bytes that a file's name may have on most disks.
const maxName = 255

var scriptName = regexp.MustCompile(`^[\pL\d_ ().-]{1,60}\.go$`)

func (t *tournament) enter(_ http.ResponseWriter, r *http.Request, student portal.Student) (any, error) {
	var asked struct {
		File, Source string
		Beside       []host.File
	}
	if err := portal.Decode(r, &asked); err != nil {
		return nil, err
	}
	s, g, err := t.settings()
	if err != nil {
		return nil, err
	}
	lang, e := t.portal.Lang(r), entry{File: path.Base(asked.File), Source: textfile.Decode([]byte(asked.Source)), Game: s.Game, Time: time.Now()}
	if !scriptName.MatchString(e.File) {
		e.File = "player.go"
	}
	if strings.TrimSpace(e.Source) == "" {
		return nil, message.Refusal("tournament.empty")
	}
	if _, busy := t.trying.LoadOrStore(student.ID, true); busy {
		return nil, portal.Refusal(http.StatusTooManyRequests, "tournament.busy")
	}
	defer t.trying.Delete(student.ID)
	select {
	case t.trials <- struct{}{}:
		defer func() { <-t.trials }()
	case <-r.Context().Done():
		return nil, r.Context().Err()
	}
	if err := try(r.Context(), g, &e, asked.Beside, lang); message.Refused(err) {
		return nil, message.Refusal("tournament.refused", s.title(lang), err)
	} else if err != nil {
		return nil, err
	}
	said := lang.Text("tournament.entered", e.File, s.title(lang))
	if len(e.Helpers) > 0 {
		var names []string
		for _, f := range e.Helpers {
			names = append(names, f.Name)
		}
		said = lang.Text("folder.entered", e.File, s.title(lang), lang.List(names))
	}
	return map[string]string{"message": said, "game": s.title(lang)}, stored.Write(t.entryPath(student.ID), entryFormat, e)
}

const (
	// A player is tried on so many boards, or on those that fit in patience. No trial outlasts trialTime.
	trialBoards = 60
	patience    = 2 * time.Second
	trialTime   = 30 * time.Second
)

// try gathers a script, and asks it for its move on the boards of some random games, always the same ones.
func try(ctx context.Context, g game.Game, e *entry, beside []host.File, lang message.Lang) (err error) {
	ctx, cancel := context.WithTimeout(ctx, trialTime)
	defer cancel()
	defer func() {
		if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
			err = message.Refusal("script.limit.clock", int(trialTime.Seconds()))
		}
	}()
	if err := e.gather(ctx, beside); err != nil {
		return err
	}
	script, err := worker.LoadSource(e.script(), worker.Options{Context: ctx, Start: host.Background, Seed: 1})
	if err != nil {
		return err
	}
	defer func() { _ = script.Close() }() // it only ends a process
	player, err := script.Player()
	if err != nil {
		return err
	}
	dice, began := game.NewDice(1, 1), time.Now()
	for tried := 0; tried < trialBoards && time.Since(began) < patience; {
		played := arena.Play(g, game.Random(), game.Random(), game.First, dice)
		for n := 0; n < len(played.Moves) && time.Since(began) < patience; n, tried = n+1+len(played.Moves)/trialBoards, tried+1 {
			if _, err := game.Ask(player, played.States[n], dice); ctx.Err() != nil {
				return ctx.Err()
			} else if err != nil {
				return message.Refusal("tournament.tripped", view.Painter{Lang: lang}.Fault(played.States[n], err).Text)
			}
		}
	}
	return nil
}

// dismiss takes a student's entry out. They may enter again.
func (t *tournament) dismiss(_ http.ResponseWriter, r *http.Request) (any, error) {
	student, ok := t.portal.Find(r.URL.Query().Get("student"))
	if !ok {
		return nil, portal.Refusal(http.StatusNotFound, "classroom.request")
	}
	return struct{}{}, os.RemoveAll(t.entryPath(student.ID))
}
