package tournament

import (
	"context"
	"errors"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/teach/stored"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// An entry is a student's player. It was tried in Game.
type entry struct {
	File   string    `json:"file"`
	Source string    `json:"source"`
	Game   string    `json:"game"`
	Time   time.Time `json:"time"`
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
		if e, err := stored.Read[entry](t.entryPath(s.ID), format); err != nil || e.Source != "" {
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
	e, err := stored.Read[entry](t.entryPath(student.ID), format)
	return map[string]any{"game": s.title(t.portal.Lang(r)), "entered": e.Source != "", "file": e.File}, err
}

var scriptName = regexp.MustCompile(`^[\pL\d_ ().-]{1,60}\.go$`)

func (t *tournament) enter(_ http.ResponseWriter, r *http.Request, student portal.Student) (any, error) {
	var asked struct{ File, Source string }
	if err := portal.Decode(r, &asked); err != nil {
		return nil, err
	}
	s, g, err := t.settings()
	if err != nil {
		return nil, err
	}
	lang, e := t.portal.Lang(r), entry{path.Base(asked.File), textfile.Decode([]byte(asked.Source)), s.Game, time.Now()}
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
	if err := try(r.Context(), g, e, lang); message.Refused(err) {
		return nil, message.Refusal("tournament.refused", s.title(lang), err)
	} else if err != nil {
		return nil, err
	}
	return map[string]string{"message": lang.Text("tournament.entered", e.File, s.title(lang)), "game": s.title(lang)}, stored.Write(t.entryPath(student.ID), format, e)
}

const (
	// A player is tried on so many boards, or on those that fit in patience. No trial outlasts trialTime.
	trialBoards = 60
	patience    = 2 * time.Second
	trialTime   = 30 * time.Second
)

// try asks a script for its move on the boards of some random games, always the same ones.
func try(ctx context.Context, g game.Game, e entry, lang message.Lang) (err error) {
	ctx, cancel := context.WithTimeout(ctx, trialTime)
	defer cancel()
	defer func() {
		if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
			err = message.Refusal("script.limit.clock", int(trialTime.Seconds()))
		}
	}()
	script, err := worker.Load(e.File, e.Source, worker.Options{Context: ctx, Start: host.Background, Seed: 1})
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
