package classroom

import (
	"context"
	"errors"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/samuel/samuel/engine/arena"
	"github.com/samuel/samuel/engine/audit"
	"github.com/samuel/samuel/engine/game"
	"github.com/samuel/samuel/engine/qlearn"
	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/script/probe"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// A role is what a student's script is for.
type role struct{ file, function string }

var (
	rewardRole = role{"reward.go", "Reward"}
	playerRole = role{"player.go", "Move"}
)

type script = worker.Script

const (
	// scriptTime is how long one job may keep a script running. A slow but honest one fits.
	scriptTime = 40 * time.Second
	// moveSteps ends an endless move while its author is still looking, and leaves room for a minimax of all tic-tac-toe.
	moveSteps = 200_000_000
	// moveTime runs out before scriptTime, because only the worker can tell at which line it stopped.
	moveTime = 30 * time.Second
)

func tooSlow(ctx context.Context, err error) error {
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return portal.Refusal(http.StatusUnprocessableEntity, "script.limit.clock", int(scriptTime.Seconds()))
	}
	return err
}

// withScript starts a script for one job. It must be called inside the scripts' lane.
func withScript(ctx context.Context, as role, source string, prints *worker.Excerpt, use func(context.Context, *script) error) error {
	ctx, cancel := context.WithTimeout(ctx, scriptTime)
	defer cancel()
	options := worker.Options{Seed: uint64(freshDice().IntN(1 << 30)), Context: ctx, MoveSteps: moveSteps, MoveClock: moveTime}
	if prints != nil {
		options.Output = prints
	}
	s, err := worker.Load(as.file, source, options)
	if err != nil {
		return tooSlow(ctx, withoutNotebooks(err))
	}
	defer func() { _ = s.Close() }() // it only ends a process
	if as == playerRole {
		_, err = s.Player()
	} else {
		err = s.Require(as.function)
	}
	if err != nil {
		return err
	}
	return tooSlow(ctx, use(ctx, s))
}

// withoutNotebooks rewords the mistakes whose usual advice is about cells, of which this page has none.
func withoutNotebooks(err error) error {
	if fault, ok := errors.AsType[*worker.Fault](err); ok && onThePage[fault.Key] != "" {
		marked := fault.Source[min(max(fault.Column-1, 0), len(fault.Source)):]
		name := regexp.MustCompile(`[\pL\d_]+`).FindString(marked)
		fault.English, fault.Spanish = message.English.Text(onThePage[fault.Key], name), message.Spanish.Text(onThePage[fault.Key], name)
	}
	return err
}

// putScript tries a reward or a player, and keeps it if it works. An empty source takes it away.
func (c *Class) putScript(s *student, r *http.Request) (object, error) {
	var request struct{ Kind, Source string }
	if err := portal.Decode(r, &request); err != nil {
		return nil, err
	}
	as, known := map[string]role{"reward": rewardRole, "player": playerRole}[request.Kind]
	if !known {
		return nil, message.Refusal("classroom.request")
	}
	if strings.TrimSpace(request.Source) == "" {
		request.Source = ""
	}
	lang := c.portal.Lang(r)
	var printed, shown string
	prints := &worker.Excerpt{Name: as.file, Lang: lang, Show: func(line string) { printed += line + "\n" }}
	err := c.occupy(s, func(ctx context.Context) (err error) {
		if request.Source != "" {
			shown, err = c.tryScript(ctx, s, as, request.Source, prints)
		}
		if err != nil {
			return err
		}
		return c.change(s, nil, func(r *record) { *map[role]*string{rewardRole: &r.Reward, playerRole: &r.Player}[as] = request.Source })
	})
	if fault, ok := errors.AsType[*probe.Fault](err); ok {
		line := 0
		if at, ok := errors.AsType[*worker.Fault](err); ok {
			line = at.Line
		}
		p := view.Painter{Lang: lang}
		if shown = p.Fault(fault.State, fault.Err).HTML; as == playerRole {
			shown += p.Note(p.Text("classroom.player.game")).HTML
		}
		return object{"failed": true, "line": line, "printed": printed, "tried": shown}, nil
	}
	return object{"printed": printed, "tried": shown}, err
}

// tryScript tries a reward on every board. It tries a player in the game on the student's table.
func (c *Class) tryScript(ctx context.Context, s *student, as role, source string, prints *worker.Excerpt) (html string, err error) {
	if settings := s.snapshot().Settings; as == rewardRole && (settings.Negamax || settings.Symmetry) {
		return "", qlearn.ErrCustomReward
	}
	b, err := c.brainOf(s)
	if err != nil {
		return "", err
	}
	p, g := view.Painter{Lang: prints.Lang}, s.gameOnTable()
	err = c.scripts.run(ctx, func() error {
		return withScript(ctx, as, source, prints, func(ctx context.Context, script *script) (err error) {
			switch {
			case as == rewardRole:
				_, err = probe.Try(script, as.function, rules, freshDice())
				html = p.Note(p.Text("classroom.reward.kept")).HTML
			case g == rules:
				html, err = tryPlayer(ctx, p, script, b)
			default:
				err = tryInBigGame(ctx, script, g)
				html = p.Note(p.Text("classroom.player.kept")).HTML
			}
			return err
		})
	})
	return html, err
}

// tryInBigGame asks a player for a move on some boards, spread over a random game. A slow player gets fewer.
func tryInBigGame(ctx context.Context, s *script, g game.Game) error {
	const boards = 20
	player, err := s.Player()
	if err != nil {
		return err
	}
	brief, cancel := context.WithTimeout(ctx, scriptTime/8)
	defer cancel()
	played := arena.Play(g, game.Random(), game.Random(), game.First, freshDice())
	for n := 0; n < len(played.Moves) && brief.Err() == nil; n += 1 + len(played.Moves)/boards {
		if _, err := game.Ask(player, played.States[n], freshDice()); err != nil {
			return &probe.Fault{State: played.States[n], Err: err}
		}
	}
	return nil
}

// Both kinds of player that a script gives are inspected.
type inspected interface {
	game.Player
	audit.Lister
	audit.Inspected
}

// A suspect is asked nothing more after its first fault, so that an audit does not wait for an endless loop in each seat.
type suspect struct {
	inspected
	fault error
}

func (p *suspect) Choices(s game.State) ([]game.Move, error) {
	if p.fault != nil {
		return nil, p.fault
	}
	moves, err := p.inspected.Choices(s)
	if _, ok := errors.AsType[*worker.Fault](err); ok {
		p.fault = err
	}
	return moves, err
}

// tryPlayer audits a player of tic-tac-toe, and plays it against the student's agent.
func tryPlayer(ctx context.Context, p view.Painter, s *script, b brain) (string, error) {
	const games = 100
	player, err := s.Player()
	if err != nil {
		return "", err
	}
	v, err := audit.Run(ctx, rules, &suspect{inspected: player.(inspected)})
	for _, f := range v.Seats {
		if f.Fault != nil {
			return "", &probe.Fault{State: f.ShortestLoss.Last(), Err: f.Fault}
		}
	}
	if err != nil {
		return "", err
	}
	// A slow player plays as many games as fit.
	brief, cancel := context.WithTimeout(ctx, scriptTime/8)
	defer cancel()
	m := view.Match{A: p.Text("lab.yours"), B: p.Text("classroom.of-agent")}
	_, _ = arena.Match(brief, rules, player, b.policy(), games, freshDice(), func(r arena.Result) { m.Add(r); m.Planned++ })
	return p.Duel(m).HTML + p.Audit(m.A, rules, v, false).HTML, nil
}

// onThePage rewords the faults whose sentences speak of notebooks.
var onThePage = map[message.Key]message.Key{
	"script.name.unknown": "classroom.script.name.unknown",
	"script.refused.lab":  "classroom.script.refused.lab",
	"script.syntax.cell":  "classroom.script.syntax.cell",
}
