package message

import (
	"errors"
	"io/fs"
)

// An Explainer is an error that can tell its story in either language.
type Explainer interface {
	error
	Explain(Lang) string
	// Refused is true if the input was at fault, and false if something failed while running.
	Refused() bool
}

// A sentence is an error that waits for its language.
type sentence struct {
	key     string
	args    []any
	refused bool
}

// Refusal returns an error for input that cannot be accepted. Commands exit with 2 on it.
func Refusal(key string, args ...any) error { return &sentence{key, args, true} }

// Failure returns an error for something that went wrong while running. Commands exit with 1 on it.
func Failure(key string, args ...any) error { return &sentence{key, args, false} }

func (s *sentence) Error() string         { return s.Explain(English) }
func (s *sentence) Explain(l Lang) string { return l.Text(s.key, s.args...) }
func (s *sentence) Refused() bool         { return s.refused }

// Unwrap returns the errors among the sentence's arguments.
func (s *sentence) Unwrap() []error {
	var causes []error
	for _, arg := range s.args {
		if err, ok := arg.(error); ok {
			causes = append(causes, err)
		}
	}
	return causes
}

// Explain says what went wrong, in a sentence for the person who has to mend it.
func (l Lang) Explain(err error) string {
	if e := explainer(err); e != nil {
		return e.Explain(l)
	}
	return err.Error()
}

// Key returns the catalogue's key for an error made by [Refusal] or [Failure], or "".
func Key(err error) string {
	if s, ok := explainer(err).(*sentence); ok {
		return s.key
	}
	return ""
}

// Refused reports whether err blames the input.
func Refused(err error) bool {
	e := explainer(err)
	return e != nil && e.Refused()
}

func explainer(err error) Explainer {
	if e, ok := errors.AsType[Explainer](err); ok {
		return e
	}
	if s := fromEngine(err); s != nil {
		return s
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return fromPath(e)
	}
	return nil
}

func fromPath(e *fs.PathError) *sentence {
	switch {
	case errors.Is(e, fs.ErrNotExist):
		return &sentence{"common.no-file", []any{e.Path}, true}
	case errors.Is(e, fs.ErrPermission):
		return &sentence{"common.no-permission", []any{e.Path}, false}
	}
	return &sentence{"common.file", []any{e.Path, e.Err.Error()}, false}
}
