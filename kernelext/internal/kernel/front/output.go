package front

import (
	"bytes"
	"cmp"
	"html"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/samuel/samuel/kernelext/internal/kernel"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// deliver is the one way by which a cell's outputs and questions reach the notebook, be they GoNB's or the front's.
func (f *front) deliver(r *run, p packet) {
	if !r.silent {
		f.jupyter.Send(p.Message)
	}
}

func (f *front) show(r *run, kind string, content object) {
	f.deliver(r, compose(kernel.IOPub, r.request, kind, content))
}

func (f *front) print(r *run, stream, text string) {
	if text != "" {
		f.show(r, "stream", object{"name": stream, "text": text})
	}
}

// output takes each message that a cell causes while it runs. It keeps back what tells of the cell's end.
func (f *front) output(r *run, p packet) {
	f.releaseStatus(r)
	switch p.kind {
	case "stream":
		var content struct{ Name, Text string }
		p.decode(&content)
		if sentence := f.confirmation(r, content.Text); sentence != "" {
			f.print(r, "stdout", sentence+"\n")
			return
		}
		if content.Name == "stderr" {
			f.stderr(r, content.Text)
			return
		}
	case "display_data", "update_display_data":
		if bytes.Contains(p.Content, []byte(display.StopType)) || bytes.Contains(p.Content, []byte(display.PlaceMark)) {
			var content struct{ Data object }
			p.decode(&content)
			f.fillPlaces(r, content.Data)
			if sentence, ok := content.Data[display.StopType].(string); ok {
				r.sentence = sentence
				return
			}
			p = p.with(object{"data": content.Data})
		}
	}
	f.deliver(r, p)
}

func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	// ending is how a process ended, as GoNB says it in a message of its own and again in its error.
	ending = pattern(`^(?:\^C\n)?((?:exit status (\d+)|signal: [^\n]+))\n?$`)
	// crashStart begins the report of Go's runtime.
	crashStart = pattern(`panic: |fatal error: |runtime: (?:goroutine stack exceeds|out of memory)`)
	// confirmations are what GoNB answers to the commands that both kernels have.
	confirmations = pattern(`^(?:Cell contents (?:written|appended) to (".*")\.|\. removed \w+ (.*)|\. key (".*") not found in any definition, not removed|\* State reset: .*)\n$`)
)

func (f *front) confirmation(r *run, text string) string {
	if len(r.cell.Commands) == 0 {
		return ""
	}
	unquoted := func(s string) string { s, _ = strconv.Unquote(s); return s } // GoNB quoted it
	switch m := confirmations().FindStringSubmatch(text); {
	case m == nil:
		return ""
	case m[1] != "":
		return f.lang().Text("kernel.written", unquoted(m[1]))
	case m[2] != "":
		return f.lang().Text("kernel.removed", m[2])
	case m[3] != "":
		return f.lang().Text("kernel.not-removed", unquoted(m[3]))
	}
	return f.lang().Text("kernel.reset")
}

func (f *front) stderr(r *run, text string) {
	const longestCrash = 256 << 10
	if m := ending().FindStringSubmatch(text); m != nil {
		r.status = m[1]
		return
	}
	if r.crash == "" {
		at := len(text)
		if start := crashStart().FindStringIndex(text); start != nil {
			at = start[0]
		}
		f.print(r, "stderr", text[:at])
		text = text[at:]
	}
	if len(r.crash) < longestCrash {
		r.crash += text
	} else if !crashed(r.crash) {
		f.releaseCrash(r)
		f.print(r, "stderr", text)
	}
}

func crashed(report string) bool { return strings.Contains(report, "\ngoroutine ") }

// tick comes once a second while a cell runs.
func (f *front) tick(r *run) {
	if r.doubted && !crashed(r.crash) {
		f.releaseCrash(r)
	}
	r.doubted = r.crash != ""
}

// releaseCrash shows what only looked like a crash.
func (f *front) releaseCrash(r *run) {
	f.print(r, "stderr", r.crash)
	r.crash = ""
}

// releaseStatus tells how a shell line ended, once it is clear that the status was not the Go program's.
func (f *front) releaseStatus(r *run) {
	if r.status != "" && !r.stopped && r.sentence == "" && !crashed(r.crash) {
		code := cmp.Or(ending().FindStringSubmatch(r.status)[2], "-1") // a signal leaves none
		f.print(r, "stderr", f.lang().Text("kernel.shell.status", code)+"\n")
		r.status = ""
	}
}

// fillPlaces turns the lines of GoNB's program that lab has marked in a view into the cells' own.
func (f *front) fillPlaces(r *run, forms object) {
	lines := f.lines(r)
	for kind, form := range forms {
		if text, ok := form.(string); ok {
			forms[kind] = display.FillPlaces(text, func(line int, sentence string) string {
				at := lines.find(line)
				if kind == "text/html" {
					at.text = html.EscapeString(at.text)
				}
				return f.lang().Explain(at.fault(worded(sentence)))
			})
		}
	}
}

// worded is a sentence that is already in the student's language.
type worded string

func (w worded) Error() string               { return string(w) }
func (w worded) Explain(message.Lang) string { return string(w) }
func (worded) Refused() bool                 { return false }

// showDetails folds Go's own words away. The element needs no script or style, which an untrusted notebook would lose.
func (f *front) showDetails(r *run, details string) {
	if details == "" {
		return
	}
	title := f.lang().Text("front.details")
	f.show(r, "display_data", object{"metadata": object{}, "data": object{
		"text/html":  "<details><summary>" + html.EscapeString(title) + "</summary><pre>" + html.EscapeString(details) + "</pre></details>",
		"text/plain": title + "\n" + details,
	}})
}
