package kernel

import (
	"io"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// What one cell may add to a notebook. Much more would freeze the browser, and
// the student could no longer reach the stop button.
const (
	maxText      = 1 << 20
	maxViews     = 1000
	maxViewBytes = 16 << 20
)

const (
	// gather is how long prints wait for more, to travel as one message.
	gather = 40 * time.Millisecond
	// After a burst of messages the rest keep a pace, because Jupyter's server
	// drops output that comes faster than 1,000 messages a second.
	burst = 500
	pace  = 2 * time.Millisecond
	// endOfInput is what a console answers on Ctrl-D.
	endOfInput = "\x04"
)

// An output is one cell's place in the notebook: its [display.Screen] and its
// streams. It keeps prints and views in the order in which they were made.
type output struct {
	publish func(kind string, content object)
	// ask is nil if the front end cannot take input.
	ask       func(prompt string) (string, error)
	lang      func() message.Lang
	displayed map[string]bool

	mu sync.Mutex
	// pending is text for the stream called name that has not been sent yet.
	name    string
	pending []byte
	timer   *time.Timer

	sent, text, views, viewBytes int
	flooded                      bool
}

func (o *output) Show(f display.Frame) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.sendPending(len(o.pending))
	kind := "update_display_data"
	if !o.displayed[f.ID] {
		kind = "display_data"
		o.views++
		o.viewBytes += len(f.HTML) + len(f.Text)
		if o.flooded || o.views > maxViews || o.viewBytes > maxViewBytes {
			o.flood()
			return nil
		}
	}
	data, transient := object{"text/plain": f.Text}, object{}
	if f.HTML != "" {
		data["text/html"] = f.HTML
	}
	if f.ID != "" {
		transient["display_id"], o.displayed[f.ID] = f.ID, true
	}
	o.send(kind, object{"data": data, "metadata": object{}, "transient": transient})
	return nil
}

func (o *output) Ask(prompt string) (string, error) {
	if o.ask == nil {
		return "", display.ErrNobody
	}
	o.flush()
	line, err := o.ask(prompt)
	if line == endOfInput {
		return "", display.ErrNobody
	}
	return strings.TrimSpace(line), err
}

// Watched takes a front end that cannot be asked for one that nobody is looking at.
func (o *output) Watched() bool { return o.ask != nil }

type stream struct {
	out  *output
	name string
}

func (o *output) stream(name string) io.Writer { return stream{o, name} }

func (s stream) Write(p []byte) (int, error) {
	o := s.out
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.flooded {
		return len(p), nil
	}
	if s.name != o.name {
		o.sendPending(len(o.pending))
		o.name = s.name
	}
	fits := min(len(p), maxText-o.text)
	o.pending, o.text = append(o.pending, p[:fits]...), o.text+fits
	if fits < len(p) {
		o.flood()
	} else if o.timer == nil {
		o.timer = time.AfterFunc(gather, o.sendGathered)
	}
	return len(p), nil
}

// sendGathered keeps back the first bytes of a letter whose last ones are still to come.
func (o *output) sendGathered() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.timer = nil
	n := len(o.pending)
	for i := n - 1; i >= 0 && i > n-utf8.UTFMax; i-- {
		if !utf8.FullRune(o.pending[i:]) {
			n = i
			break
		}
	}
	o.sendPending(n)
}

func (o *output) flush() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.sendPending(len(o.pending))
}

// The rest are called with the lock held.

func (o *output) sendPending(n int) {
	if n > 0 {
		o.send("stream", object{"name": o.name, "text": string(o.pending[:n])})
		o.pending = append(o.pending[:0], o.pending[n:]...)
	}
}

// flood says once that the rest is hidden. It is a view because Jupyter's server
// mutes the streams of a cell that has printed this much.
func (o *output) flood() {
	if !o.flooded {
		o.flooded = true
		o.sendPending(len(o.pending))
		o.send("display_data", object{"data": object{"text/plain": o.lang().Text("kernel.flood")}, "metadata": object{}})
	}
}

func (o *output) send(kind string, content object) {
	if o.sent++; o.sent > burst {
		time.Sleep(pace)
	}
	o.publish(kind, content)
}
