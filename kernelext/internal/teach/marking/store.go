package marking

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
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

type envelope[T any] struct {
	Format int `json:"format"`
	Data   T   `json:"data"`
}

// read returns the zero value if there is no such file.
func read[T any](path string) (value T, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return value, nil
	} else if err != nil {
		return value, err
	}
	var e envelope[T]
	switch err := json.Unmarshal(data, &e); {
	case e.Format > format:
		return value, message.Failure("marking.file.newer", path)
	case err != nil, e.Format < 1:
		return value, message.Failure("marking.file.damaged", path)
	}
	return e.Data, nil
}

func write[T any](path string, value T) error {
	data, err := json.Marshal(envelope[T]{format, value})
	if err != nil {
		return err
	}
	return writeFile(path, data)
}

func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(path, data, 0o600)
}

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
