package kernel

import (
	"crypto/rand"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// What is kept of the end of a flood.
const (
	tailLines, tailBytes = 20, 4 << 10
	tailViews            = 5
	tailChecks           = 20
	// outputBytes is the cost of starting another output, as each change of stream does.
	outputBytes = 200
	// A glimpse is what is seen of a flood while it lasts, and how often.
	glimpseLines, glimpseBytes = 10, 1 << 10
	glimpseEvery               = 500 * time.Millisecond
)

// A gap is a stretch of output that is left out, but for its end and its checks. One view stands
// for it, which says how much is missing and, while the gap is open, shows the latest lines.
type gap struct {
	// id is that of the view, once it has been drawn.
	id      string
	drawn   time.Time
	changed bool
	tail    []kept
	// These count what is lost. Text is lost by the letter, since a line may be endless.
	lines, letters, views int
}

type kept struct {
	piece
	// check is the heading of a verdict, and empty for any other piece.
	check string
}

func (d *dam) hold(p piece) {
	if d.gap == nil {
		d.gap = &gap{drawn: time.Now()}
	}
	keep := room{tailLines, tailBytes}
	if d.gaps > fewGaps {
		keep = room{glimpseLines, glimpseBytes} // a player that prints makes a gap with every move
	}
	d.gap.add(p, keep)
}

func (g *gap) add(p piece, keep room) {
	g.changed = true
	var check string
	if _, _, ok := view.ReadCheck(p.html); ok {
		check, _, _ = strings.Cut(p.text, "\n")
	}
	last, same := len(g.tail)-1, slices.IndexFunc(g.tail, func(k kept) bool { return k.id == p.id })
	switch {
	case p.stream != "" && last >= 0 && g.tail[last].stream == p.stream:
		g.tail[last].text += p.text
	case p.id != "" && same >= 0 && p.Type == "update_display_data":
		g.tail[same] = kept{p, check}
	default:
		g.tail = append(g.tail, kept{p, check})
	}
	g.trim(keep)
}

// trim goes back from the end. Text, views and checks each have room of their own, so that none pushes another out.
func (g *gap) trim(keep room) {
	keep.lines++ // n lines lie between n+1 breaks
	var views int
	var checks []string
	for i := len(g.tail) - 1; i >= 0; i-- {
		k := &g.tail[i]
		var lost bool
		switch {
		case k.stream != "":
			n := keep.last(k.text)
			g.lines, g.letters = g.lines+strings.Count(k.text[:n], "\n"), g.letters+utf8.RuneCountInString(k.text[:n])
			k.text, keep.bytes = k.text[n:], keep.bytes-outputBytes
			lost = k.text == ""
		case k.check != "" && len(checks) < tailChecks && !slices.Contains(checks, k.check):
			checks = append(checks, k.check)
		default:
			if views++; views > tailViews {
				lost, g.views = true, g.views+1
			}
		}
		if lost {
			g.tail = slices.Delete(g.tail, i, i+1)
		}
	}
}

// notice says what has been left out, if anything.
func (g *gap) notice(lang message.Lang) string {
	var parts []string
	if g.lines > 0 && g.letters/g.lines < tailBytes {
		parts = append(parts, lang.Text("kernel.flood.lines", g.lines))
	} else if g.letters > 0 {
		parts = append(parts, lang.Text("kernel.flood.letters", g.letters))
	}
	if g.views > 0 {
		parts = append(parts, lang.Text("kernel.flood.views", g.views))
	}
	if len(parts) == 0 {
		return ""
	}
	return lang.Text("kernel.flood", parts)
}

func (g *gap) glimpse() string {
	var all strings.Builder
	for _, k := range g.tail {
		if all.WriteString(k.text); k.stream == "" {
			all.WriteByte('\n')
		}
	}
	keep := room{glimpseLines + 1, glimpseBytes}
	return all.String()[keep.last(all.String()):]
}

// drawGap shows how an open gap stands, and reports whether it is too soon for that.
func (d *dam) drawGap() (later bool) {
	g := d.gap
	if g.changed && time.Since(g.drawn) >= glimpseEvery {
		g.changed, g.drawn = false, time.Now()
		advice := g.notice(d.lang())
		if advice != "" {
			advice += "\n" + d.lang().Text("kernel.flood.running") + "\n"
		}
		d.say(advice + g.glimpse())
	}
	return g.changed
}

// closeGap leaves the notice in the gap's place, and the end of the output after it.
func (d *dam) closeGap() {
	d.release(d.pass)
	if d.gap == nil {
		return
	}
	if notice := d.gap.notice(d.lang()); notice != "" || d.gap.id != "" {
		d.say(notice)
	}
	for _, k := range d.gap.tail {
		d.pass(k.piece)
	}
	d.gap, d.gaps = nil, d.gaps+1
}

// say puts text in the view that stands for the gap.
func (d *dam) say(text string) {
	kind := "update_display_data"
	if d.gap.id == "" {
		kind, d.gap.id, d.stream = "display_data", rand.Text(), ""
	}
	m, _ := compose(d.id, IOPub, d.cause, kind, object{
		"data": object{"text/plain": text}, "metadata": object{}, "transient": object{"display_id": d.gap.id},
	})
	r, _ := requestIn(m)
	d.pending = append(d.pending, piece{request: r})
}
