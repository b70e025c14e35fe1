package files

import (
	"io/fs"
	"os"
)

// A Source is somewhere to read files from: a disk, or what a browser keeps.
// A file that is not there gives an error that is [os.ErrNotExist].
type Source interface {
	// Read is as the function [Read].
	Read(path string, limit int64) ([]byte, error)
	// List says what lies directly in a folder. It refuses a file as [NotFolder].
	List(path string) (Listing, error)
}

// A Listing has the sorted names in a folder.
type Listing struct {
	Files, Folders []string
	// Special are those of Files that hold nothing of their own: links, pipes and devices.
	Special []string
}

// Local is the [Source] of this machine's own files.
type Local struct{}

// Read implements [Source].
func (Local) Read(path string, limit int64) ([]byte, error) { return Read(path, limit) }

// List implements [Source].
func (Local) List(path string) (l Listing, err error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		return l, Refuse(path, NotFolder)
	}
	entries, err := os.ReadDir(path)
	for _, e := range entries {
		if e.IsDir() {
			l.Folders = append(l.Folders, e.Name())
			continue
		}
		if e.Type()&(fs.ModeSymlink|fs.ModeNamedPipe|fs.ModeDevice|fs.ModeSocket) != 0 {
			l.Special = append(l.Special, e.Name())
		}
		l.Files = append(l.Files, e.Name())
	}
	return l, err
}
