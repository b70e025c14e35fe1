// Package stored keeps a value in a class's folder, as JSON with a format version.
package stored

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

type envelope[T any] struct {
	Format int `json:"format"`
	Data   T   `json:"data"`
}

// Read returns the zero value if there is no such file, and refuses one that is damaged or of a later format.
func Read[T any](path string, format int) (value T, err error) {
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

// Write is [WriteBytes] for a value that [Read] will read.
func Write[T any](path string, format int, value T) error {
	data, err := json.Marshal(envelope[T]{format, value})
	if err != nil {
		return err
	}
	return WriteBytes(path, data)
}

// WriteBytes replaces a private file whole, and makes its folder if need be.
func WriteBytes(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(path, data, 0o600)
}
