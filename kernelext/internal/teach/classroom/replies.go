package classroom

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"golang.org/x/text/language"

	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

type object = map[string]any

// A statusError is a refusal with an HTTP status of its own.
type statusError struct {
	status int
	error
}

func (e statusError) Unwrap() error { return e.error }

func refusal(status int, key message.Key, args ...any) error {
	return statusError{status, message.Refusal(key, args...)}
}

// langOf prefers the language that the page asks for, then the browser's.
func (c *Class) langOf(r *http.Request) message.Lang {
	codes := []string{r.URL.Query().Get("lang")}
	tags, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")) // a bad header asks for nothing
	for _, tag := range tags {
		codes = append(codes, tag.String())
	}
	for _, code := range codes {
		if lang, err := message.Parse(code); err == nil {
			return lang
		}
	}
	return c.options.Lang
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the client may have gone
}

func (c *Class) fail(w http.ResponseWriter, r *http.Request, err error) {
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		err = refusal(http.StatusRequestEntityTooLarge, "classroom.body", maxBody>>20)
	} else if errors.Is(err, context.Canceled) {
		err = refusal(http.StatusConflict, "classroom.stopped")
	}
	status, body := http.StatusInternalServerError, object{"detail": c.langOf(r).Explain(err)}
	if e, ok := errors.AsType[statusError](err); ok {
		status = e.status
	} else if fault, ok := errors.AsType[*worker.Fault](err); ok {
		status, body["line"] = http.StatusUnprocessableEntity, fault.Line
	} else if message.Refused(err) {
		status = http.StatusUnprocessableEntity
	}
	if e, ok := errors.AsType[*invalid](err); ok {
		status, body = http.StatusUnprocessableEntity, e.body(c.langOf(r))
	}
	if !wantsPage(r) || c.render(w, r, status, "refusal.html", page{Problem: c.langOf(r).Explain(err)}) != nil {
		reply(w, status, body)
	}
}

// wantsPage reports whether a person will read the answer, having followed a link or typed an address.
func wantsPage(r *http.Request) bool {
	first, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	return r.Method == http.MethodGet && first != "v1" && (first == "teacher" || strings.Contains(r.Header.Get("Accept"), "text/html"))
}

// api adapts a function that returns a JSON body, or nil if it has written its own.
func (c *Class) api(serve func(http.ResponseWriter, *http.Request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if body, err := serve(w, r); err != nil {
			c.fail(w, r, err)
		} else if body != nil {
			reply(w, http.StatusOK, body)
		}
	}
}

func decode(r *http.Request, into any) error {
	data, err := io.ReadAll(r.Body)
	if err == nil && json.Unmarshal(data, into) != nil {
		return message.Refusal("classroom.request")
	}
	return err
}

// A detailWriter words the router's 404 and 405 as the original did.
type detailWriter struct{ http.ResponseWriter }

func (w detailWriter) WriteHeader(status int) {
	reply(w.ResponseWriter, status, object{"detail": http.StatusText(status)})
}

func (detailWriter) Write(text []byte) (int, error) { return len(text), nil }
