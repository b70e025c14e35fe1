package worker

import (
	"strconv"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/host/worker/wire"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// A Fault is something wrong with a student's code. It is a [message.Explainer].
type Fault wire.Fault

// FaultOf returns a fault, not yet placed in any file, that says what err says.
func FaultOf(err error) *Fault {
	key := message.KeyOf(err)
	return &Fault{
		English: message.English.Explain(err), Spanish: message.Spanish.Explain(err), Key: key,
		Unsupported: strings.HasPrefix(string(key), "script.refused.") || key == "script.bug" || key == "worker.died",
	}
}

func (f *Fault) Error() string { return f.Explain(message.English) }

// Refused reports whether the code never started.
func (f *Fault) Refused() bool { return f.Compile }

// Explain says where the fault is and what it is, and quotes the line with a caret under it.
func (f *Fault) Explain(l message.Lang) string {
	text := f.English
	if l == message.Spanish {
		text = f.Spanish
	}
	if f.Line > 0 {
		file := f.File
		if number, isCell := strings.CutPrefix(file, "Cell["); isCell {
			file = l.Text("worker.cell", "["+number)
		}
		text = l.Text("worker.at", file, strconv.Itoa(f.Line), text)
	}
	if line := strings.TrimSpace(f.Source); line != "" {
		before := strings.TrimLeft(f.Source[:min(max(f.Column-1, 0), len(f.Source))], " \t")
		text += "\n" + quote([]rune(strings.ReplaceAll(line, "\t", " ")), len([]rune(before)))
	}
	if f.Board != "" {
		text += "\n" + l.Text("worker.board", f.Board)
	}
	return text
}

// quote indents a line and points at one of its characters. Of a very long line
// it shows only the part around that character.
func quote(line []rune, at int) string {
	const reach = 70
	at = min(at, len(line))
	if len(line) > at+reach {
		line = append(line[:at+reach], '…')
	}
	if at > reach {
		line, at = append([]rune{'…'}, line[at-reach:]...), reach+1
	}
	return "    " + string(line) + "\n    " + strings.Repeat(" ", at) + "^"
}
