package lab

import (
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/samuel/samuel/kernelext/internal/host"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

func painter() view.Painter { return view.Painter{Lang: lang()} }

// sentence is the view of one of the catalogue's sentences.
func sentence(key message.Key, args ...any) view.View {
	return painter().Note(lang().Text(key, args...))
}

func show(v view.View) { send("", v, false) }

// send shows nothing while an exercise is being checked.
func send(id string, v view.View, interim bool) {
	if session().checking == nil {
		must(host.Current().Screen.Show(display.Frame{ID: id, HTML: v.Standalone(), Text: v.Text, Interim: interim}))
	}
}

func watched() bool { return session().checking == nil && host.Current().Screen.Watched() }

// A panel is one output that is drawn again as things change.
type panel struct {
	id    string
	drawn time.Time
}

// newPanel takes a random id, because a notebook remembers the ids of earlier cells.
func newPanel() *panel {
	return &panel{fmt.Sprintf("samuel-%016x", rand.Uint64()), host.Current().Clock.Now()}
}

func (p *panel) show(v view.View, interim bool) {
	send(p.id, v, interim)
	p.drawn = host.Current().Clock.Now()
}

// age is the time since the panel was last drawn.
func (p *panel) age() time.Duration { return host.Current().Clock.Now().Sub(p.drawn) }

// progress draws work under way, a few times a second at most.
func (p *panel) progress(draw func() view.View) {
	if p.age() > 300*time.Millisecond && watched() {
		p.show(draw(), true)
	}
}
