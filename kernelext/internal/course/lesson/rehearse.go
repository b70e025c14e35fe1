package lesson

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/host/worker"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Rehearse runs one edition and returns it with its outputs. The cells work in a
// scratch folder, in place of o.Dir, that has copies of the files beside the master,
// and of the examples in ../scripts. A failure names its line in the master.
func (m *Master) Rehearse(ctx context.Context, audience Audience, examples fs.FS, o RunOptions) (*Notebook, error) {
	nb, err := m.Edition(o.Lang, audience)
	if err != nil {
		return nil, err
	}
	root, err := os.MkdirTemp("", "samuel-lesson-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(root) }() // what is left is in the system's temporary folder
	o.Dir = filepath.Join(root, string(o.Lang))
	if err := errors.Join(os.CopyFS(filepath.Join(root, "scripts"), examples), copyInputs(m.Beside, o.Dir)); err != nil {
		return nil, err
	}
	companions, err := m.companions(o.Lang, audience)
	if err != nil {
		return nil, err
	}
	for name, data := range companions {
		if err := save(filepath.Join(o.Dir, name), data); err != nil {
			return nil, err
		}
	}
	err = nb.Run(ctx, o)
	if failed, ok := errors.AsType[*cellFailure](err); ok {
		return nil, m.blame(nb, audience, o.Lang, failed)
	}
	return nb, err
}

// copyInputs copies the kinds of file that lab reads, from a folder and those directly inside it.
func copyInputs(from fs.FS, to string) error {
	if err := os.Mkdir(to, 0o700); err != nil || from == nil {
		return err
	}
	top, _ := fs.Glob(from, "*.*") // the patterns are valid
	inner, _ := fs.Glob(from, "*/*.*")
	for _, name := range append(top, inner...) {
		if !slices.Contains([]string{".go", ".agent", ".txt", ".weights", ".table"}, strings.ToLower(path.Ext(name))) {
			continue
		}
		// A cell that needs a file that cannot be read will miss it by name.
		if info, err := fs.Stat(from, name); err != nil || !info.Mode().IsRegular() || info.Size() > maxFileSize {
			continue
		}
		if data, unread := fs.ReadFile(from, name); unread == nil {
			if err := save(filepath.Join(to, name), data); err != nil {
				return err
			}
		}
	}
	return nil
}

// blame finds a failure in the master. The fault may lie in a cell above the one that was running.
func (m *Master) blame(nb *Notebook, audience Audience, lang message.Lang, failed *cellFailure) error {
	count, line, cause := failed.count, 0, failed.cause
	if fault, ok := errors.AsType[*worker.Fault](cause); ok {
		if _, unread := fmt.Sscanf(fault.File, "Cell[%d]", &count); unread == nil {
			unplaced := *fault
			line, unplaced.Line, cause = fault.Line, 0, &unplaced
		}
	}
	parts, err := m.Parts(lang)
	if err != nil {
		return err
	}
	cell := slices.IndexFunc(nb.Cells, func(c Cell) bool { return c.Count == count })
	part := slices.IndexFunc(parts, func(p Part) bool { return cell >= 0 && p.ID == nb.Cells[cell].ID })
	if part < 0 {
		return message.Failure("lesson.at.file", m.File, failed)
	}
	return message.Failure(message.In("lesson.rehearse", audience), m.Name, string(lang), parts[part].Blame(audience, line, cause))
}
