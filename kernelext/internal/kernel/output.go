package kernel

import (
	"io"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/samuel/samuel/kernelext/internal/ui/display"
)

const (
	// maxGathered is how many printed bytes may wait to travel as one message.
	maxGathered = 32 << 10
	// endOfInput is what a console answers on Ctrl-D.
	endOfInput = "\x04"
)

// An output is one cell's place in the notebook: its [display.Screen] and its
// streams. It keeps prints and views in the order in which they were made.
type output struct {
	publish func(kind string, content object)
	// ask is nil if the front end cannot take input.
	ask       func(prompt string) (string, error)
	displayed map[string]bool

	mu sync.Mutex
	// pending is text for the stream called name that has not been sent yet.
	name    string
	pending []byte
	timer   *time.Timer
}

func (o *output) Show(f display.Frame) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.sendPending(len(o.pending))
	kind := "display_data"
	if o.displayed[f.ID] {
		kind = "update_display_data"
	}
	data, transient := object{"text/plain": f.Text}, object{}
	if f.HTML != "" {
		data["text/html"] = f.HTML
	}
	if f.ID != "" {
		transient["display_id"], o.displayed[f.ID] = f.ID, true
	}
	o.publish(kind, object{"data": data, "metadata": object{}, "transient": transient})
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
	if s.name != o.name {
		o.sendPending(len(o.pending))
		o.name = s.name
	}
	if o.pending = append(o.pending, p...); len(o.pending) >= maxGathered {
		o.sendLetters()
	} else if o.timer == nil {
		o.timer = time.AfterFunc(gather, func() {
			o.mu.Lock()
			defer o.mu.Unlock()
			o.timer = nil
			o.sendLetters()
		})
	}
	return len(p), nil
}

func (o *output) flush() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.sendPending(len(o.pending))
}

// The rest are called with the lock held.

// sendLetters keeps back the first bytes of a letter whose last ones are still to come.
func (o *output) sendLetters() {
	n := len(o.pending)
	for i := n - 1; i >= 0 && i > n-utf8.UTFMax; i-- {
		if !utf8.FullRune(o.pending[i:]) {
			n = i
			break
		}
	}
	o.sendPending(n)
}

func (o *output) sendPending(n int) {
	if n > 0 {
		o.publish("stream", object{"name": o.name, "text": string(o.pending[:n])})
		o.pending = append(o.pending[:0], o.pending[n:]...)
	}
}
