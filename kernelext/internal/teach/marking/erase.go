package marking

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/samuel/samuel/kernelext/internal/teach/portal"
	"github.com/samuel/samuel/kernelext/internal/teach/stored"
	"github.com/samuel/samuel/kernelext/internal/teach/worksheet"
)

// erase removes a student's marks in every lesson. Moodle's uploads are no part of the roll, and stay.
func (m *Marks) erase(student string) error {
	m.writing.Lock()
	defer m.writing.Unlock()
	m.erased[student] = true
	lessons, err := os.ReadDir(filepath.Join(m.dir, "lessons"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	who, _ := m.portal.Find(student)
	last := !slices.ContainsFunc(m.portal.Students(), func(s portal.Student) bool { return !m.erased[s.ID] })
	for _, entry := range lessons {
		b := &batch{dir: filepath.Join(m.dir, "lessons", entry.Name())}
		if last { // so that the next class finds no lesson released
			err = errors.Join(err, os.RemoveAll(b.dir))
		} else {
			err = errors.Join(err, os.RemoveAll(b.graded(student)), os.RemoveAll(b.decided(student)), m.unlist(b, who))
		}
	}
	return err
}

// unlist takes a student's row out of a lesson's own worksheet, and out of what is remembered of filling it in.
func (m *Marks) unlist(b *batch, s portal.Student) error {
	history, err := read[worksheet.History](b.path(historyFile))
	if err != nil {
		return err
	}
	if history.Rows != nil {
		for key, row := range history.Rows {
			if row.From.ID == s.ID {
				delete(history.Rows, key)
			}
		}
		if err := write(b.path(historyFile), history); err != nil {
			return err
		}
	}
	sheet, own, err := m.worksheet(b)
	if err != nil || !own {
		return err
	}
	row, listed := rowsOf(sheet, m.portal.Students())[s.ID]
	if !listed {
		return nil
	}
	return stored.WriteBytes(b.path(worksheetFile), sheet.Without(func(other worksheet.Member) bool { return other == row }))
}
