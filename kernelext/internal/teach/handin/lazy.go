package handin

import (
	"bytes"
	"io"
)

// From returns the file with its contents coming from read, for work that lies in no folder or zip.
func (f File) From(read func() ([]byte, error)) File {
	f.open = func(use func(io.Reader) error) error {
		data, err := read()
		if err != nil {
			return err
		}
		return use(bytes.NewReader(data))
	}
	return f
}
