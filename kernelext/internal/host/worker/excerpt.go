package worker

import (
	"bytes"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// How much of a script's printing an [Excerpt] passes on.
const (
	excerptLines = 20
	excerptWidth = 200
)

// An Excerpt is a script's standard output. It passes on the first lines, and
// then says once that there was more: a reward is called thousands of times.
type Excerpt struct {
	Name string
	Lang message.Lang
	// Show gets each line, without its line break.
	Show func(line string)

	pending []byte
	shown   int
}

func (e *Excerpt) Write(text []byte) (int, error) {
	for line := range bytes.Lines(text) {
		if e.shown > excerptLines {
			break
		}
		e.pending = append(e.pending, line[:min(len(line), max(0, excerptWidth+1-len(e.pending)))]...)
		if bytes.HasSuffix(line, []byte("\n")) {
			e.Flush()
		}
	}
	return len(text), nil
}

// Flush passes on a line that has not been ended.
func (e *Excerpt) Flush() {
	line := strings.TrimSuffix(string(e.pending), "\n")
	switch {
	case len(e.pending) == 0:
		return
	case e.shown == excerptLines:
		e.Show(e.Lang.Text("worker.more", e.Name, excerptLines))
	case len(line) > excerptWidth:
		e.Show(e.Name + ": " + strings.ToValidUTF8(line[:excerptWidth], "") + "…")
	default:
		e.Show(e.Name + ": " + line)
	}
	e.pending, e.shown = e.pending[:0], e.shown+1
}
