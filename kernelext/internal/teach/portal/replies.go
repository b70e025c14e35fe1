package portal

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"strings"

	"golang.org/x/text/language"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A statusError is an error with an HTTP status of its own.
type statusError struct {
	status int
	error
}

func (e statusError) Unwrap() error { return e.error }

// WithStatus gives an error the HTTP status to answer with.
func WithStatus(status int, err error) error { return statusError{status, err} }

// Refusal is [message.Refusal] with an HTTP status.
func Refusal(status int, key message.Key, args ...any) error {
	return statusError{status, message.Refusal(key, args...)}
}

// A Detailed error has a status and a JSON body of its own.
type Detailed interface {
	error
	Detail(message.Lang) (status int, body any)
}

// Lang prefers the language that the page asks for with ?lang=, then the browser's.
func (p *Portal) Lang(r *http.Request) message.Lang {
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
	return p.lang
}

// Reply sends JSON.
func Reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the client may have gone
}

// Fail sends an error as {"detail": sentence}, or as a page to someone who followed a link.
// Unless it has a status of its own, a refusal is 422, a body over its limit 413, and the rest 500.
func (p *Portal) Fail(w http.ResponseWriter, r *http.Request, err error) {
	if large, ok := errors.AsType[*http.MaxBytesError](err); ok {
		err = Refusal(http.StatusRequestEntityTooLarge, "classroom.body", float64(large.Limit*100>>20)/100)
	} else if errors.Is(err, context.Canceled) {
		err = Refusal(http.StatusConflict, "classroom.stopped")
	}
	lang := p.Lang(r)
	status, body := http.StatusInternalServerError, any(map[string]any{"detail": lang.Explain(err)})
	if e, ok := errors.AsType[statusError](err); ok {
		status = e.status
	} else if e, ok := errors.AsType[Detailed](err); ok {
		status, body = e.Detail(lang)
	} else if message.Refused(err) {
		status = http.StatusUnprocessableEntity
	}
	if !wantsPage(r) || Render(w, status, templates(), "refusal.html", frame{Lang: lang, Root: Root(r), Problem: lang.Explain(err)}) != nil {
		Reply(w, status, body)
	}
}

// wantsPage reports whether a person will read the answer, having followed a link or typed an address.
func wantsPage(r *http.Request) bool {
	first, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	return r.Method == http.MethodGet && first != "v1" && (first == "teacher" || strings.Contains(r.Header.Get("Accept"), "text/html"))
}

// Decode reads a request's JSON.
func Decode(r *http.Request, into any) error {
	data, err := io.ReadAll(r.Body)
	if err == nil && json.Unmarshal(data, into) != nil {
		return message.Refusal("classroom.request")
	}
	return err
}

// Attachment sets the headers of a file that is to be saved and never shown.
func Attachment(w http.ResponseWriter, name, kind string) {
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	w.Header().Set("Content-Security-Policy", "default-src 'none'; sandbox")
}

// Attach sends data as an [Attachment].
func Attach(w http.ResponseWriter, name, kind string, data []byte) {
	Attachment(w, name, kind)
	_, _ = w.Write(data) // the client may have gone
}

// Root is the way from a request's address to the class's root: "./", "../", "../../" and so on.
func Root(r *http.Request) string {
	if depth := strings.Count(r.URL.EscapedPath(), "/") - 1; depth > 0 {
		return strings.Repeat("../", depth)
	}
	return "./"
}

// Redirect sends the browser to an address from the class's root, such as "marks?lesson=1".
// Unlike [http.Redirect], it holds under a sub-path.
func Redirect(w http.ResponseWriter, r *http.Request, to string) {
	w.Header().Set("Location", Root(r)+to)
	w.WriteHeader(http.StatusSeeOther)
}
