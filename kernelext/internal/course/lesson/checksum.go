package lesson

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// checksumKey is where a notebook's metadata says which command wrote it, and what its cells
// then held. Jupyter keeps it, so a notebook that was only opened is told from one that was edited.
const checksumKey = "samuel_checksum"

// A writer is a command that writes notebooks.
type writer string

const (
	builder writer = "build"
	runner  writer = "run"
)

func (w writer) checksum(nb *Notebook) string {
	sum := sha256.New()
	for _, c := range nb.Cells {
		fmt.Fprintf(sum, "%s %q\n", c.Kind, c.Source)
	}
	return fmt.Sprintf("%s %x", w, sum.Sum(nil)[:8])
}

func (w writer) encode(nb *Notebook) ([]byte, error) {
	metadata := maps.Clone(object(nb.Metadata))
	metadata[checksumKey] = w.checksum(nb)
	return (&Notebook{Cells: nb.Cells, Metadata: metadata}).Encode()
}

// replaces returns why the notebook at path must not give way to one of the fresh ones, or nil.
func (w writer) replaces(path string, fresh ...*Notebook) error {
	old, err := ReadNotebook(path)
	if message.KeyOf(err) == "lesson.notebook.not" {
		return atomicfile.Foreign(path)
	} else if err != nil {
		return message.Refusal("output.kept", err)
	}
	stated, _ := old.Metadata[checksumKey].(string)
	switch {
	case stated == w.checksum(old):
		return nil
	case stated != "" && !strings.HasPrefix(stated, string(w)):
		return atomicfile.Edited(path)
	case (old.setting("edition") == "") != (fresh[0].setting("edition") == ""):
		return atomicfile.Foreign(path)
	case old.Lesson() != fresh[0].Lesson(), w == runner && !old.hasRun():
		return atomicfile.Edited(path)
	}
	// With no checksum to vouch for it, every cell must be shown to be the product's.
	for _, c := range old.Cells {
		same := func(other Cell) bool { return other.Source == c.Source }
		kept := slices.ContainsFunc(fresh, func(nb *Notebook) bool { return slices.ContainsFunc(nb.Cells, same) })
		if !kept && (stated != "" || !c.asBuilt()) {
			return atomicfile.Edited(path)
		}
	}
	return nil
}

// asBuilt reports whether the cell is locked, or still has the text that its id was drawn from.
func (c Cell) asBuilt() bool {
	return c.Metadata["editable"] == false || strings.HasPrefix(c.ID, Cell{Source: c.Source}.validID())
}

func (nb *Notebook) hasRun() bool {
	return slices.ContainsFunc(nb.Cells, func(c Cell) bool { return c.Count > 0 })
}

// CheckResult refuses a path at which [Notebook.SaveResult] would replace
// anything but an earlier result. The notebook was read from source.
func (nb *Notebook) CheckResult(path, source string) error {
	replaces := func(path string) error { return runner.replaces(path, nb) }
	return atomicfile.Output{Path: path, Inputs: []string{source}, Replaces: replaces}.Check()
}

// SaveResult writes a notebook that has been run, making its folder if need be.
func (nb *Notebook) SaveResult(path, source string) error {
	if err := nb.CheckResult(path, source); err != nil {
		return err
	}
	data, err := runner.encode(nb)
	if err != nil {
		return err
	}
	return save(path, data)
}
