package host

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/ui/display"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
	"github.com/samuel/samuel/kernelext/internal/ui/view"
)

// Notebook returns the path of the notebook for which Jupyter started this kernel, or "" if it does not say.
// Only a kernel and its cells call it: a command inherits the variable, and has no business with that notebook.
func Notebook() string {
	path := os.Getenv("JPY_SESSION_NAME")
	if filepath.Ext(path) != ".ipynb" {
		return ""
	}
	// A kernel starts in the notebook's folder, and stays in it even if that is renamed.
	there, err := os.Stat(filepath.Dir(path))
	here, _ := os.Stat(".") // without it, they are not the same
	if !filepath.IsAbs(path) || err != nil || os.SameFile(here, there) {
		return filepath.Base(path)
	}
	return path
}

// Shelf returns where the host keeps agents. Trouble is told why one will not outlast the kernel.
func (h Host) Shelf(trouble func(error)) agents.Shelf {
	return agents.Shelf{Files: h.Files, Notes: h.Notes, Notebook: h.Notebook, Trouble: trouble}
}

// trainingNote holds the kind and the name of the agent that is being trained.
const trainingNote = "training"

// BeginTraining notes that an agent is being trained, and kept as it goes, until [Host.EndTraining].
func (h Host) BeginTraining(id agents.ID) error {
	return h.Notes.Remember(trainingNote, []byte(id.Kind+" "+id.Name))
}

// EndTraining ends the training under way, if there is one. If it was stopped, the student is told
// what the agent keeps. That is read from the shelf, so it is true wherever the program was cut off.
func (h Host) EndTraining(stopped bool) {
	kind, name, training := strings.Cut(string(h.Notes.Recall(trainingNote)), " ")
	if !training {
		return
	}
	_ = h.Notes.Remember(trainingNote, nil) // at worst, a later Stop says something true and needless
	if stopped {
		lang, kept := h.Language(), h.Shelf(func(error) {}).InUse(agents.ID{Kind: kind, Name: name})
		v := view.Painter{Lang: lang}.Note(lang.Text("lab.kept.stopped", name, Amount(lang, kind, kept.Count)))
		_ = h.Screen.Show(display.Frame{HTML: v.Standalone(), Text: v.Text}) // the cell is ending anyway
	}
}

// The kinds of agent.
const (
	Table    = "table"
	OwnTable = "own-table"
	Weights  = "weights"
	Net      = "net"
	Archive  = "archive"
	Patterns = "patterns"
)

// Amount words how much an agent of some kind has learned from, as in "300 games".
func Amount(lang message.Lang, kind string, count int) string {
	switch kind {
	case OwnTable:
		return lang.Text("table.updates", count)
	case Net:
		return lang.Text("lab.kept.steps", count)
	case Archive:
		return lang.Text("lab.kept.battles", count)
	}
	return lang.Text("lab.kept.games", count)
}
