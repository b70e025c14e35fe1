package kernel

import (
	"slices"
	"strings"
	"time"

	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// What a cell shows before its middle is left out. Much more would freeze the
// page, so that the student could not reach the stop button, and swell the notebook.
const (
	headLines, headBytes = 2000, 100 << 10
	headOutputs          = 500
	headViewBytes        = 400 << 10
	// Of text that passes those limits at a stroke, only this much is shown, so that the advice below it is on the screen.
	startLines, startBytes = 10, 4 << 10
	// The first views are shown whole, however large: a few pictures are no flood.
	fewViews = 12
	// A view ends a gap in the printed text, until the cell has had this many gaps.
	fewGaps = 5
)

const (
	// gather is how long output waits for more, to travel as one message.
	gather = 40 * time.Millisecond
	// pace adds to that wait for each message, since Jupyter's server drops what passes 1,000 a second.
	pace = 2 * time.Millisecond
	// backlog is how many messages may wait before a view's updates overtake one another.
	// Until then each is sent, because a widget's updates are scripts that must all run.
	backlog = 16
)

// A dam lets the start of one cell's output through, and sends the rest into a [gap].
// Its methods are called with the guard's lock held.
type dam struct {
	*guard
	cause *request
	spent
	// asked is set by an input box, whose board may arrive just after it.
	asked bool

	// pending has been let through, and goes when the timer ends.
	pending []piece
	timer   *time.Timer
}

// spent is what a cell has put on the page.
type spent struct {
	printed                         room
	outputs, views, viewBytes, gaps int
	// stream is that of the latest output, which more of the same joins.
	stream string
	// styles are those that the page has for good, by their length.
	styles []int
	// doubted is text that may be the start of a flood, and has waited since then.
	doubted []piece
	since   time.Time
	gap     *gap
	// game is the board that waits for a move, if any.
	game piece
}

func (d *dam) add(p piece) {
	before, known := d.shown[p.id]
	switch {
	case p.Type == "clear_output":
		d.spent, d.pending = spent{}, []piece{p}
	case p.stream != "":
		d.print(p)
	case p.Type == "update_display_data" && (known || d.gap == nil && d.gaps == 0):
		if p = d.dress(p); known {
			d.viewBytes, d.shown[p.id] = d.viewBytes+p.size()-before, p.size()
		}
		d.update(p)
	default:
		d.show(p)
	}
	if d.timer == nil {
		d.tick()
	}
}

// print lets the first lines through at once. Later ones wait a moment, because a page cannot
// take text back, and a person would have to scroll past all of a flood's start to see its end.
func (d *dam) print(p piece) {
	if d.gap != nil {
		d.hold(p)
		return
	}
	start := room{startLines - d.printed.lines, startBytes - d.printed.bytes}
	left := room{headLines - d.printed.lines, headBytes - d.printed.bytes}
	n, fits := start.first(p.text), left.first(p.text) == len(p.text)
	d.printed = room{headLines - left.lines, headBytes - left.bytes}
	if d.outputs >= headOutputs {
		n, fits = 0, false
	}
	d.pass(piece{stream: p.stream, text: p.text[:n]})
	if n < len(p.text) {
		if len(d.doubted) == 0 {
			d.since = time.Now()
		}
		d.doubted = join(d.doubted, piece{stream: p.stream, text: p.text[n:]})
	}
	if !fits || d.outputs+len(d.doubted) > headOutputs {
		d.release(d.hold)
	}
}

// release ends the wait of the doubted text.
func (d *dam) release(to func(piece)) {
	for _, p := range d.doubted {
		to(p)
	}
	d.doubted = nil
}

func (d *dam) show(p piece) {
	d.release(d.pass)
	fits := d.views < fewViews || d.viewBytes < headViewBytes && d.outputs < headOutputs && d.printed.lines < 3*headLines/2
	switch {
	case d.asked && view.Live(p.html):
		d.asked = false
	case !fits || d.gap != nil && d.gaps >= fewGaps:
		d.hold(p)
		return
	}
	d.closeGap()
	if d.views >= fewViews {
		d.printed.lines += strings.Count(p.text, "\n") + 1
	}
	d.pass(p)
}

// ask shows all that a person needs in order to answer.
func (d *dam) ask() {
	d.asked = true
	d.closeGap()
	d.flush()
}

func (d *dam) pass(p piece) {
	if p.stream == "" {
		p = d.dress(p)
		if d.views, d.viewBytes = d.views+1, d.viewBytes+p.size(); p.id != "" {
			d.shown[p.id] = p.size()
		}
	} else if p.text == "" {
		return
	}
	if p.stream == "" || p.stream != d.stream {
		d.outputs++
	}
	d.stream = p.stream
	if p.stream == "" && p.Type == "update_display_data" { // of a view that the page never got
		m, _ := compose(d.id, IOPub, d.cause, "display_data", p.Content)
		p.request, _ = requestIn(m)
	}
	d.pending = join(d.pending, p)
}

// dress readies a view for a notebook. Most of a small view is its style, of which a page needs one copy.
func (d *dam) dress(p piece) piece {
	if p.id == d.game.id {
		d.game = piece{}
	}
	style, bare := view.CutStyle(p.html)
	switch {
	case view.Live(p.html):
		d.game = p.withHTML(view.Perishable(p.html, d.lang().Text("kernel.game.ended")))
		return d.game
	case style == "":
	case !slices.Contains(d.styles, len(style)):
		if p.id == "" { // any other may be replaced
			d.styles = append(d.styles, len(style))
		}
	case d.views >= fewViews:
		return p.withHTML(bare)
	}
	return p
}

// endGame marks the board that waits for a move as ended. A cell that is stopped cannot, and its input box stays in the page.
func (d *dam) endGame() {
	if d.game.id != "" {
		m, _ := compose(d.id, IOPub, d.cause, "update_display_data", d.game.withHTML(view.Perished(d.game.html)).Content)
		r, _ := requestIn(m)
		d.pending, d.game = append(d.pending, piece{request: r}), piece{}
	}
}

func (d *dam) update(p piece) {
	if len(d.pending) >= backlog {
		d.pending = slices.DeleteFunc(d.pending, func(old piece) bool { return old.stream == "" && old.id == p.id && old.Type == p.Type })
	}
	d.pending = append(d.pending, p)
}

// tick sends what is pending, and comes again for as long as there is more.
func (d *dam) tick() {
	d.timer = nil
	if time.Since(d.since) >= glimpseEvery {
		d.release(d.pass)
	}
	behind := len(d.doubted) > 0 || d.gap != nil && d.drawGap()
	if len(d.pending) == 0 && !behind {
		return
	}
	d.timer = time.AfterFunc(gather+pace*time.Duration(len(d.pending)), func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.tick()
	})
	d.flush()
}

func (d *dam) flush() {
	for _, p := range d.pending {
		if p.stream == "" {
			d.Transport.Send(p.Message)
		} else {
			m, _ := compose(d.id, IOPub, d.cause, "stream", object{"name": p.stream, "text": p.text})
			d.Transport.Send(m)
		}
	}
	d.pending = nil
}
