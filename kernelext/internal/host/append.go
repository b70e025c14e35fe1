package host

import (
	"io"
	"os"
	"path/filepath"
)

const appending = os.O_WRONLY | os.O_CREATE | os.O_APPEND

// Append makes a Disk an agents.Appender.
func (d Disk) Append(path string) (file io.WriteCloser, err error) {
	err = d.at(path, func(whole string) error {
		file, err = os.OpenFile(whole, appending, 0o644)
		return err
	})
	return file, err
}

// Append makes a Folder an agents.Appender.
func (f Folder) Append(name string) (io.WriteCloser, error) {
	return os.OpenFile(filepath.Join(string(f), name), appending, 0o600)
}

// Append makes a Memory an agents.Appender.
func (m *Memory) Append(name string) (io.WriteCloser, error) { return growingNote{m, name}, nil }

type growingNote struct {
	notes *Memory
	name  string
}

func (n growingNote) Write(data []byte) (int, error) {
	return len(data), n.notes.Remember(n.name, append(n.notes.Recall(n.name), data...))
}

func (growingNote) Close() error { return nil }
