package marking

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/samuel/samuel/kernelext/internal/teach/stored"
)

// Each batch has a folder, in marks/lessons or marks/uploads, which holds these and an upload's zips.
const (
	recordFile    = "batch.json"
	worksheetFile = "worksheet.csv"
	historyFile   = "history.json"
	// What the grader found is apart from what the teacher decided, so that grading cannot touch that.
	gradedFolder  = "graded"
	decidedFolder = "decided"
)

const format = 1

func read[T any](path string) (T, error)      { return stored.Read[T](path, format) }
func write[T any](path string, value T) error { return stored.Write(path, format, value) }

// hash makes a safe file name of any texts.
func hash(texts ...string) string {
	return fmt.Sprintf("%.12x", sha256.Sum256(fmt.Appendf(nil, "%q", texts)))
}

// erase removes a student's marks, and each lesson's worksheet that has their row.
func (m *Marks) erase(student string) error {
	m.writing.Lock()
	defer m.writing.Unlock()
	m.erased[student] = true
	who, _ := m.portal.Find(student)
	lessons, err := os.ReadDir(filepath.Join(m.dir, "lessons"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, entry := range lessons {
		b := &batch{dir: filepath.Join(m.dir, "lessons", entry.Name())}
		paths := []string{b.graded(student), b.decided(student)}
		if sheet, _, unread := m.worksheet(b); unread != nil || sheet != nil && mentions(sheet, who) {
			paths = append(paths, b.path(worksheetFile), b.path(historyFile))
		}
		for _, path := range paths {
			err = errors.Join(err, os.RemoveAll(path))
		}
	}
	return err
}
