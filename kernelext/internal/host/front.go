package host

import (
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// FrontVariable is set by the front before GoNB. It names the [Folder] of the cells' notes.
const FrontVariable = "SAMUEL_FRONT"

// markPlaces has a compiled cell say in which line each mistake is, for the front to put into words.
func (r *Run) markPlaces() {
	stop := r.Stop
	r.Stop = func(sentence string) { stop(display.Place(display.CallerLine(""), sentence)) }
	r.Place = func(cause error) error {
		if line := display.CallerLine("/bridge.Call"); line > 0 {
			return placed{cause, line}
		}
		return cause
	}
}

type placed struct {
	error
	line int
}

func (p placed) Unwrap() error { return p.error }
func (p placed) Refused() bool { return false }

func (p placed) Explain(l message.Lang) string { return display.Place(p.line, l.Explain(p.error)) }
