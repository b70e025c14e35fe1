package display

import (
	"encoding/gob"
	"io"
	"os"
	"sync"
	"time"

	"github.com/samuel/samuel/kernelext/internal/message"
)

// The names in GoNB's pipe protocol.
const (
	typePrefix  = "github.com/janpfeifer/gonb/gonbui/protocol."
	commKey     = "gonb/comm_value"
	inputKey    = "gonb/jupyter_input"
	syncAddress = "#gonbui/sync"
	ackAddress  = "#gonbui/sync_ack"
)

// patience is how long GoNB may take to answer. It needs microseconds, but a
// whole class may be compiling on the same two cores.
const patience = 30 * time.Second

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
	encoder  *gob.Encoder
	decoder  *gob.Decoder
	patience time.Duration
	sent     int
	broken   error
}

// openPipes opens GoNB's two named pipes. Each open waits for the other end.
func openPipes(outPath, backPath string, patience time.Duration) (*pipes, error) {
	var out, back *os.File
	err := within(patience, func() (err error) {
		if out, err = os.OpenFile(outPath, os.O_WRONLY, 0); err != nil {
			return err
		}
		if back, err = os.Open(backPath); err != nil {
			_ = out.Close()
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return newPipes(out, back, patience), nil
}

func newPipes(out io.Writer, back io.Reader, patience time.Duration) *pipes {
	gob.RegisterName(typePrefix+"CommValue", commValue{})
	gob.RegisterName(typePrefix+"InputRequest", inputRequest{})
	return &pipes{encoder: gob.NewEncoder(out), decoder: gob.NewDecoder(back), patience: patience}
}

// send returns once GoNB has passed e on, because GoNB drops whatever is still
// in the pipe when the cell exits. After one failure the streams are out of
// step, so every later send fails at once.
func (p *pipes) send(e envelope) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.broken == nil {
		p.sent++
		receipt := p.sent
		if within(p.patience, func() error { return p.exchange(e, receipt) }) != nil {
			p.broken = message.Failure("display.lost")
		}
	}
	return p.broken
}

// exchange writes e and a numbered request for a receipt, and waits for that number.
func (p *pipes) exchange(e envelope, receipt int) error {
	if err := p.encoder.Encode(e); err != nil {
		return err
	}
	if err := p.encoder.Encode(envelope{Data: map[string]any{commKey: commValue{syncAddress, receipt}}}); err != nil {
		return err
	}
	for {
		var reply commValue
		if err := p.decoder.Decode(&reply); err != nil {
			return err
		}
		if reply.Address == ackAddress && reply.Value == receipt {
			return nil
		}
	}
}

// within abandons work that takes too long. A deadline on the file would not
// do: opening a named pipe has none, and on macOS neither has reading one.
func within(limit time.Duration, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-time.After(limit):
		return os.ErrDeadlineExceeded
	}
}
