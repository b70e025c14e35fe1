package atomicfile

import (
	"errors"
	"io/fs"
	"os"

	"github.com/samuel/samuel/kernelext/internal/files"
)

// An Output is a file that a command writes where a person has told it to. It replaces
// only a file of its own kind, never one of the command's inputs, and never one that has been edited.
type Output struct {
	Path string
	// Inputs are the files that the command reads.
	Inputs []string
	// Replaces is asked about a file that is at the path already, and returns why it must stay, or nil.
	Replaces func(path string) error
}

// Foreign is the refusal to replace a file of another kind.
func Foreign(path string) error { return files.Refuse(path, files.Foreign) }

// Edited is the refusal to replace an earlier output that a person has changed.
func Edited(path string) error { return files.Refuse(path, files.Edited) }

// Check refuses whatever [Output.Write] would, so that a command can stop before its work.
func (o Output) Check() error {
	info, err := os.Stat(o.Path)
	switch {
	case err == nil && info.IsDir(), o.Path != "" && os.IsPathSeparator(o.Path[len(o.Path)-1]):
		return files.Refuse(o.Path, files.Folder)
	case errors.Is(err, fs.ErrNotExist):
		if _, err := os.Lstat(o.Path); err == nil { // a link to a file that is away
			return Foreign(o.Path)
		}
		return nil
	case err != nil:
		return &files.Error{Path: o.Path, Problem: files.Unusable, Cause: err}
	}
	for _, input := range o.Inputs {
		if other, err := os.Stat(input); err == nil && os.SameFile(info, other) {
			return files.Refuse(o.Path, files.Input)
		}
	}
	if !info.Mode().IsRegular() || info.Size() == 0 { // a device, a pipe or an empty file has nothing to lose
		return nil
	}
	return o.Replaces(o.Path)
}

// Write checks again, as the work may have taken hours, and replaces the file.
func (o Output) Write(data []byte) error {
	if err := o.Check(); err != nil {
		return err
	}
	return Write(o.Path, data, 0o644)
}
