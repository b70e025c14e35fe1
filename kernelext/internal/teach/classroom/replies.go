package classroom

import (
	"errors"
	"net/http"

	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

type object = map[string]any

// A scriptFault is a mistake in a student's script, with the line for their editor to mark.
type scriptFault struct {
	error
	line int
}

func (f scriptFault) Unwrap() error { return f.error }

// Detail implements [portal.Detailed].
func (f scriptFault) Detail(lang message.Lang) (int, any) {
	return http.StatusUnprocessableEntity, object{"detail": lang.Explain(f.error), "line": f.line}
}

// withLine makes an error say its line, if it is a script's.
func withLine(err error) error {
	if fault, ok := errors.AsType[*worker.Fault](err); ok {
		return scriptFault{err, fault.Line}
	}
	return err
}

var _ portal.Detailed = scriptFault{}
