package lab

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/samuel/samuel/engine"
	"github.com/samuel/samuel/kernelext/internal/display"
	"github.com/samuel/samuel/kernelext/internal/view"
)

func painter() view.Painter { return view.Painter{Lang: lang()} }

func show(v view.View) { send("", v, false) }

// send shows nothing while an exercise is being checked.
func send(id string, v view.View, interim bool) {
	if checking == nil {
		must(display.Current().Show(display.Frame{ID: id, HTML: v.Standalone(), Text: v.Text, Interim: interim}))
	}
}

func watched() bool { return checking == nil && display.Current().Watched() }

// A panel is one output that is drawn again as things change.
type panel struct {
	id    string
	drawn time.Time
}

// newPanel takes a random id, because a notebook remembers the ids of earlier cells.
func newPanel() *panel { return &panel{fmt.Sprintf("samuel-%016x", rand.Uint64()), time.Now()} }

func (p *panel) show(v view.View, interim bool) {
	send(p.id, v, interim)
	p.drawn = time.Now()
}

// progress draws work under way, a few times a second at most.
func (p *panel) progress(draw func() view.View) {
	if time.Since(p.drawn) > 300*time.Millisecond && watched() {
		p.show(draw(), true)
	}
}

// Show draws boards, games, agents, nets, battles and teams, and writes anything else as text.
func Show(things ...any) {
	var words []string
	flush := func() {
		if len(words) > 0 {
			show(painter().Note(strings.Join(words, " ")))
			words = nil
		}
	}
	for _, thing := range things {
		if g, ok := thing.(Game); ok {
			thing = g.Start()
		}
		switch thing := thing.(type) {
		case Board:
			flush()
			show(painter().Board(thing.position()))
		case Matrix:
			flush()
			show(painter().Matrix(thing.open().picture()))
		case Stadium:
			flush()
			show(painter().Teams(thing.teams()))
		case Battle:
			flush()
			show(painter().Battle(thing.view()))
		case Learner:
			flush()
			thing.Status()
		case Network:
			flush()
			thing.Status()
		case Archive:
			flush()
			thing.Status()
		case Apprentice:
			flush()
			thing.Weights()
		case float64:
			words = append(words, withoutNoise(thing))
		default:
			words = append(words, fmt.Sprint(thing))
		}
	}
	flush()
}

// withoutNoise writes 0.36000000000000004 as 0.36, and leaves alone a number that needs its digits.
func withoutNoise(x float64) string {
	if short := strconv.FormatFloat(x, 'g', 15, 64); math.Abs(x) < 1e6 && len(short) < 12 {
		return short
	}
	return fmt.Sprint(x)
}

// Source shows the engine's real code for a topic: "update", "choose", "sarsa",
// "fivesteps", "minimax", "alphabeta", "montecarlo", "regret" or "audit".
func Source(topic string) {
	code, file := engine.Source(strings.ToLower(topic))
	if code == "" {
		refuse("lab.source", topic, engine.Topics())
	}
	show(painter().Source(file, code))
}
