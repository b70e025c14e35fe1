// Package handin reads what a class handed in.
package handin

import (
	"errors"
	"time"
)

// File is one piece of a student's work.
type File struct {
	Student, ID, Name string
	Modified          time.Time
	Problem           error
}

// Text reads the file.
func (f File) Text(limit int64) (string, error) { return "", errors.ErrUnsupported }

// Read lists the work in a folder, a zip or a single file.
func Read(path, extension string) ([]File, error) { return nil, errors.ErrUnsupported }
