package lesson

import (
	"strings"
	"sync"

	"github.com/samuel/samuel/kernelext/internal/ui/display"
)

// maxPrinted is how many bytes of one cell's prints are kept, so that a loop
// that prints cannot make a notebook too big to open.
const maxPrinted = 1 << 20

// A recorder is a screen and a standard output that nobody watches. It keeps
// what a cell shows and prints, in order, as notebook outputs.
type recorder struct {
	mu      sync.Mutex
	outputs []Output
	// named finds a frame's output, in this cell or an earlier one, to replace it.
	named map[string]Output
	// pending is what has been printed since the last output.
	pending strings.Builder
	printed int
	asked   bool
}

func (r *recorder) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if room := maxPrinted - r.printed; room >= len(p) {
		r.pending.Write(p)
	} else if room >= 0 {
		r.pending.WriteString(string(p[:room]) + "\n[…]\n")
	}
	r.printed += len(p)
	return len(p), nil
}

func (r *recorder) Show(f display.Frame) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	data := map[string]any{"text/plain": f.Text}
	if f.HTML != "" {
		data["text/html"] = f.HTML
	}
	if earlier, ok := r.named[f.ID]; ok {
		earlier["data"] = data
		return nil
	}
	r.flush()
	output := Output{"output_type": "display_data", "data": data, "metadata": map[string]any{}}
	r.outputs = append(r.outputs, output)
	if f.ID != "" {
		if r.named == nil {
			r.named = map[string]Output{}
		}
		r.named[f.ID] = output
	}
	return nil
}

func (r *recorder) Ask(string) (string, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.asked = true
	return "", display.ErrNobody
}

func (*recorder) Watched() bool { return false }

func (r *recorder) flush() {
	if r.pending.Len() > 0 {
		r.outputs = append(r.outputs, Output{"output_type": "stream", "name": "stdout", "text": r.pending.String()})
		r.pending.Reset()
	}
}

// take returns the outputs of the cell that has just run and whether it asked for anything, and starts on the next.
func (r *recorder) take() (outputs []Output, asked bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.flush()
	outputs, asked = r.outputs, r.asked
	r.outputs, r.printed, r.asked = nil, 0, false
	return outputs, asked
}
