package files

import "os"

// A Source is somewhere to read files from: a disk, or what a browser keeps.
// A file that is not there gives an error that is [os.ErrNotExist].
type Source interface {
	// Read is as the function [Read].
	Read(path string, limit int64) ([]byte, error)
	// List returns the sorted names of the files directly in a folder. It refuses a file as [NotFolder].
	List(path string) ([]string, error)
}

// Local is the [Source] of this machine's own files.
type Local struct{}

// Read implements [Source].
func (Local) Read(path string, limit int64) ([]byte, error) { return Read(path, limit) }

// List implements [Source].
func (Local) List(path string) (names []string, err error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		return nil, Refuse(path, NotFolder)
	}
	entries, err := os.ReadDir(path)
	for _, e := range entries {
		if !e.IsDir() {
			names = append(names, e.Name())
		}
	}
	return names, err
}
