package display

import (
	"encoding/gob"
	"io"
	"os"
	"sync"
	"time"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// The names in GoNB's pipe protocol.
const (
	typePrefix  = "github.com/janpfeifer/gonb/gonbui/protocol."
	commKey     = "gonb/comm_value"
	inputKey    = "gonb/jupyter_input"
	syncAddress = "#gonbui/sync"
	ackAddress  = "#gonbui/sync_ack"
)

// GoNB answers in microseconds, unless its machine is busy or asleep. So a cell
// asks again after each pause, and gives up only when it has asked many times.
// Counting reminders and not time means that a cell which was itself held up loses nothing.
const (
	pause     = time.Second
	reminders = 300
)

// Gob matches fields by name, so these three mirror GoNB's own types.
type (
	envelope struct {
		Data      map[string]any // keyed by MIME type
		DisplayID string
	}
	commValue struct {
		Address string
		Value   any
	}
	inputRequest struct{ Prompt string }
)

// pipes is the link to GoNB: one gob stream out, and one back.
type pipes struct {
	mu       sync.Mutex
	outbox   chan envelope
	receipts chan any
	// hungUp hears from either stream that has ended.
	hungUp chan struct{}
	pause  time.Duration
	sent   int
	broken error
}

// openPipes opens GoNB's two named pipes. Each open waits for the other end, and has no deadline of its own.
func openPipes(outPath, backPath string, pause time.Duration) (*pipes, error) {
	var out, back *os.File
	opened := make(chan error, 1)
	go func() {
		var err error
		if out, err = os.OpenFile(outPath, os.O_WRONLY, 0); err == nil {
			if back, err = os.Open(backPath); err != nil {
				_ = out.Close()
			}
		}
		opened <- err
	}()
	for range reminders {
		select {
		case err := <-opened:
			if err != nil {
				return nil, err
			}
			return newPipes(out, back, pause), nil
		case <-time.After(pause):
		}
	}
	return nil, os.ErrDeadlineExceeded
}

func registerTypes() {
	gob.RegisterName(typePrefix+"CommValue", commValue{})
	gob.RegisterName(typePrefix+"InputRequest", inputRequest{})
}

func newPipes(out io.Writer, back io.Reader, pause time.Duration) *pipes {
	registerTypes()
	p := &pipes{outbox: make(chan envelope, 2), receipts: make(chan any), hungUp: make(chan struct{}, 2), pause: pause}
	go p.write(gob.NewEncoder(out))
	go p.read(gob.NewDecoder(back))
	return p
}

func (p *pipes) write(out *gob.Encoder) {
	for out.Encode(<-p.outbox) == nil {
		continue
	}
	p.hungUp <- struct{}{}
}

func (p *pipes) read(back *gob.Decoder) {
	for {
		var reply commValue
		if back.Decode(&reply) != nil {
			p.hungUp <- struct{}{}
			return
		}
		if reply.Address == ackAddress {
			p.receipts <- reply.Value
		}
	}
}

// send returns once GoNB has passed e on, because GoNB drops whatever is still
// in the pipe when the cell exits. After one failure every later send fails at once.
func (p *pipes) send(e envelope) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.broken == nil && !p.deliver(e) {
		p.broken = message.Failure("display.lost")
	}
	return p.broken
}

// deliver writes e and a numbered request for a receipt, and reports whether that number came back.
func (p *pipes) deliver(e envelope) bool {
	p.sent++
	request := envelope{Data: map[string]any{commKey: commValue{syncAddress, p.sent}}}
	remind := time.NewTicker(p.pause)
	defer remind.Stop()
	for unsent, asked := []envelope{e, request}, 0; asked < reminders; {
		var outbox chan<- envelope // nil, and so never ready, when there is nothing to write
		var next envelope
		if len(unsent) > 0 {
			outbox, next = p.outbox, unsent[0]
		}
		select {
		case outbox <- next:
			unsent = unsent[1:]
		case receipt := <-p.receipts:
			if receipt == p.sent {
				return true
			}
		case <-remind.C:
			if asked++; len(unsent) == 0 {
				unsent = []envelope{request}
			}
		case <-p.hungUp:
			return false
		}
	}
	return false
}
