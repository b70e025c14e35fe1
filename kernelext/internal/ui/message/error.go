package message

import (
	"errors"
	"io/fs"

	"github.com/samuel/samuel/kernelext/internal/files"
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
	key     Key
	args    []any
	refused bool
}

// Refusal returns an error for input that cannot be accepted. Commands exit with 2 on it.
func Refusal(key Key, args ...any) error { return refuse(key, args...) }

// Failure returns an error for something that went wrong while running. Commands exit with 1 on it.
func Failure(key Key, args ...any) error { return fail(key, args...) }

func refuse(key Key, args ...any) *sentence { return &sentence{key, args, true} }
func fail(key Key, args ...any) *sentence   { return &sentence{key, args, false} }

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

// KeyOf returns the catalogue's key for an error made by [Refusal] or [Failure], or "".
func KeyOf(err error) Key {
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
	if e, ok := errors.AsType[*files.Error](err); ok { // before the errors that it wraps
		return fromFiles(e)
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
		return refuse("common.no-file", e.Path)
	case errors.Is(e, fs.ErrPermission):
		return fail("common.no-permission", e.Path)
	}
	return fail("common.file", e.Path, e.Err.Error())
}
