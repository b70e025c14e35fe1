package classroom

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"unicode"

	"github.com/samuel/samuel/engine/agentfile"
	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/files/textfile"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// One press of a button may train maxPageEpisodes, and adds pageExams to the curve.
const (
	maxPageEpisodes = 100_000
	pageExams       = 25
)

// routeStudents adds the routes of the students' page. They are the page's own, and may change with it.
func (c *Class) routeStudents() {
	type handler func(*student, *http.Request) (object, error)
	route := func(pattern string, serve handler) {
		c.forStudent(pattern, func(_ http.ResponseWriter, r *http.Request, s *student) (any, error) {
			body, err := serve(s, r)
			if err == nil {
				body["agent"] = c.summary(s, c.portal.Lang(r))
			}
			return body, withLine(err)
		})
	}
	// One press too many on a training button is refused. What the student has chosen or written waits its turn.
	alone := func(serve handler) handler {
		return func(s *student, r *http.Request) (object, error) {
			if s.busy() {
				return nil, portal.Refusal(http.StatusConflict, "classroom.busy")
			}
			return serve(s, r)
		}
	}
	c.forStudent("GET /api/agent", c.download)
	route("GET /api/status", func(*student, *http.Request) (object, error) { return object{}, nil })
	route("GET /api/views", c.getViews)
	route("GET /api/audit", c.getAudit)
	route("GET /api/game", c.getGame)
	route("POST /api/game", c.postGame)
	route("POST /api/move", c.postMove)
	route("POST /api/reset", c.postReset)
	route("POST /api/train", alone(c.postTrain))
	route("POST /api/step", alone(c.postStep))
	route("PUT /api/settings", c.putSettings)
	route("PUT /api/script", c.putScript)
	route("PUT /api/agent", c.upload)
}

// forStudent adds a route that is given the student's whole state.
func (c *Class) forStudent(pattern string, serve func(http.ResponseWriter, *http.Request, *student) (any, error)) {
	c.portal.Student(pattern, func(w http.ResponseWriter, r *http.Request, who portal.Student) (any, error) {
		return serve(w, r, c.student(who.ID))
	})
}

func methodOf(s qlearn.Settings) string {
	if s.Negamax || s.Symmetry {
		return "fast"
	}
	return "classic"
}

func (c *Class) summary(s *student, lang message.Lang) object {
	revision, _ := s.counters()
	r := s.snapshot()
	settings := object{"method": methodOf(r.Settings), "alpha": r.Settings.Alpha, "gamma": r.Settings.Gamma, "epsilon": nil}
	if r.Settings.Decay == 1 {
		settings["epsilon"] = r.Settings.Epsilon
	}
	return object{
		"nickname": r.Nickname, "code": r.Code, "episodes": r.Episodes, "status": r.status(), "busy": s.busy(), "settings": settings,
		"rewarded": r.Reward != "", "hasPlayer": r.Player != "", "tag": s.tag(), "revision": revision,
		"counters": object{
			"games": lang.Count(r.Episodes), "states": lang.Count(r.States),
			"epsilon": fmt.Sprintf("%.4f", r.Epsilon), "status": lang.Text(message.In("classroom.status", r.status())),
		},
	}
}

// views draws an agent's curve and table.
func views(lang message.Lang, a *qlearn.Agent) object {
	p, name := view.Painter{Lang: lang}, lang.Text("classroom.of-agent")
	a.Examine()
	return object{"curve": p.Curve(name, a, a.Episodes()).HTML, "table": p.Table(name, a).HTML}
}

func (c *Class) getViews(s *student, r *http.Request) (body object, err error) {
	err = c.reading.run(r.Context(), func() error {
		a, err := c.agentOf(s)
		if err == nil {
			body = views(c.portal.Lang(r), a)
			body["scripts"] = object{"reward": s.snapshot().Reward, "player": s.snapshot().Player}
			body["drafts"] = draftsOf(s, r)
		}
		return err
	})
	return body, err
}

func (c *Class) getAudit(s *student, r *http.Request) (object, error) {
	b, err := c.brainOf(s)
	if err != nil {
		return nil, err
	}
	p := view.Painter{Lang: c.portal.Lang(r)}
	var v audit.Verdict
	err = c.reading.run(r.Context(), func() (err error) {
		v, err = audit.Run(r.Context(), rules, b.policy())
		return err
	})
	if err != nil {
		return nil, err
	}
	return object{"audit": p.Audit(p.Text("classroom.agent"), rules, v, false).HTML}, nil
}

func (c *Class) postTrain(s *student, r *http.Request) (body object, err error) {
	var request struct{ Episodes int }
	if err := cmp.Or(portal.Decode(r, &request), game.CheckRange("episodes", request.Episodes, 1, maxPageEpisodes)); err != nil {
		return nil, err
	}
	err = c.train(s, request.Episodes, pageExams, func(a *qlearn.Agent) { body = views(c.portal.Lang(r), a) })
	return body, err
}

func (c *Class) postStep(s *student, r *http.Request) (body object, err error) {
	var request struct{ Whole bool }
	if err := portal.Decode(r, &request); err != nil {
		return nil, err
	}
	p := view.Painter{Lang: c.portal.Lang(r)}
	play, draw := (*qlearn.Agent).Step, p.Step
	if request.Whole {
		play, draw = (*qlearn.Agent).Episode, p.Episode
	}
	err = c.occupy(s, func(ctx context.Context) error {
		return c.learn(ctx, s, func(_ context.Context, t *trainee) error {
			a := t.Agent
			report, err := play(a, freshDice())
			if err == nil {
				body = views(p.Lang, a)
				body["step"] = draw(p.Text("classroom.agent"), a, report).HTML
			}
			return err
		})
	})
	return body, err
}

func (c *Class) postReset(s *student, r *http.Request) (object, error) {
	if err := c.reset(s, s.snapshot().Settings); err != nil {
		return nil, err
	}
	return c.getViews(s, r)
}

// putSettings keeps what the agent knows, unless the method changes. Without an ε, it takes the method's own.
func (c *Class) putSettings(s *student, r *http.Request) (object, error) {
	var request struct {
		Method                string
		Alpha, Gamma, Epsilon *float64
	}
	if err := portal.Decode(r, &request); err != nil {
		return nil, err
	}
	settings, err := qlearn.Method(request.Method, rules)
	settings.Alpha, settings.Gamma = *cmp.Or(request.Alpha, &settings.Alpha), *cmp.Or(request.Gamma, &settings.Gamma)
	if request.Epsilon != nil {
		settings.Epsilon, settings.Decay = *request.Epsilon, 1
	}
	switch old := s.snapshot(); {
	case err != nil:
	case old.Reward != "" && settings.Negamax:
		err = message.Refusal("classroom.fast-reward")
	case methodOf(old.Settings) != methodOf(settings):
		err = c.reset(s, settings)
	default:
		err = c.replace(s, func(_ context.Context, t *trainee) (_ *trainee, err error) {
			// An agent from a notebook may have only some of fast's ingredients, and keeps those.
			own := t.Settings()
			own.Alpha, own.Gamma, own.Epsilon, own.Decay, own.MinEpsilon = settings.Alpha, settings.Gamma, settings.Epsilon, settings.Decay, settings.MinEpsilon
			t.Agent, err = t.Retune(own)
			return t, err
		})
	}
	if err != nil {
		return nil, err
	}
	return c.getViews(s, r)
}

func (c *Class) replace(s *student, e edit) error {
	return c.occupy(s, func(ctx context.Context) error { return c.apply(ctx, s, c.training, e) })
}

func (c *Class) upload(s *student, r *http.Request) (object, error) {
	data, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, err
	}
	err = c.replace(s, func(_ context.Context, old *trainee) (*trainee, error) {
		a, err := agentfile.Decode(cmp.Or(r.URL.Query().Get("name"), ".agent"), []byte(textfile.Decode(data)), rules)
		if err != nil {
			return nil, err
		}
		if s.snapshot().Reward != "" && methodOf(a.Settings()) == "fast" {
			return nil, message.Refusal("classroom.fast-reward")
		}
		// A file does not say when its agent was first proved, so only the very same agent keeps that.
		mine, errMine := old.Snapshot()
		given, errGiven := a.Snapshot()
		if bytes.Equal(mine, given) {
			return old, errors.Join(errMine, errGiven)
		}
		return &trainee{Agent: a}, nil
	})
	if err != nil {
		return nil, err
	}
	return c.getViews(s, r)
}

func (c *Class) download(w http.ResponseWriter, _ *http.Request, s *student) (any, error) {
	file, err := c.store.agentFile(s.id)
	if err == nil && file == nil {
		newborn, _ := qlearn.New(rules, qlearn.Classic()) // the classic settings are valid
		file, err = agentfile.Encode(newborn)
	}
	if err != nil {
		return nil, err
	}
	words := strings.FieldsFunc(s.snapshot().Nickname, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	portal.Attach(w, cmp.Or(strings.Join(words, "-"), "samuel")+".agent", "application/octet-stream", file)
	return nil, nil
}
