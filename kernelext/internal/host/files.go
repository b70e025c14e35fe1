package host

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/samuel/samuel/kernelext/internal/files"
	"github.com/samuel/samuel/kernelext/internal/files/agents"
	"github.com/samuel/samuel/kernelext/internal/files/atomicfile"
	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// Files are those around a notebook. Paths are as a student wrote them, and so they appear in errors.
type Files interface {
	files.Source
	// Write makes a file, or replaces it in one step. The only folder that it makes is an [agents.Folder].
	Write(path string, data []byte) error
	Remove(path string) error
}

// Disk is this machine's [Files], with paths that start from a folder; if empty, the working one.
type Disk string

// Read implements [Files].
func (d Disk) Read(path string, limit int64) (data []byte, err error) {
	err = d.at(path, func(whole string) error {
		data, err = files.Read(whole, limit)
		return err
	})
	return data, err
}

// List implements [Files].
func (d Disk) List(path string) (l files.Listing, err error) {
	err = d.at(path, func(whole string) error {
		l, err = files.Local{}.List(whole)
		return err
	})
	return l, err
}

// Write keeps the permissions of a file that it replaces.
func (d Disk) Write(path string, data []byte) error {
	return d.at(path, func(whole string) error {
		if folder := filepath.Dir(whole); filepath.Base(folder) == agents.Folder {
			if err := os.Mkdir(folder, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
				return err
			}
		}
		if err := (atomicfile.Output{Path: whole, Replaces: func(string) error { return nil }}).Check(); err != nil {
			return err
		}
		mode := fs.FileMode(0o644)
		if info, err := os.Stat(whole); err == nil {
			mode = info.Mode().Perm()
		}
		return atomicfile.Write(whole, data, mode)
	})
}

// Remove implements [Files].
func (d Disk) Remove(path string) error { return d.at(path, os.Remove) }

// at gives use the whole path, and takes the folder out of its error. It refuses
// a pipe, on which a kernel would wait beyond the reach of the stop button.
func (d Disk) at(path string, use func(whole string) error) error {
	whole := path
	if d != "" && path != "" && !filepath.IsAbs(path) {
		whole = string(d) + string(filepath.Separator) + path
	}
	if info, err := os.Stat(whole); err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
		return &fs.PathError{Op: "open", Path: path, Err: fs.ErrInvalid}
	}
	err := use(whole)
	if e, ok := errors.AsType[*files.Error](err); ok {
		e.Path = path
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok && e.Path == whole {
		e.Path = path
	} else if ok {
		e.Path = filepath.Dir(path) // a new file's folder is missing or locked
	}
	return err
}

// maxConfined bounds what an answer can make the teacher's machine write or start.
const maxConfined = 40

// Confined returns the [Disk] at dir, for grading: it gives a few files only, and none outside root.
func Confined(root, dir string) Files { return &confined{root, Disk(dir), map[string]bool{}} }

type confined struct {
	root string
	disk Disk
	used map[string]bool
}

func (c *confined) permit(path string) error {
	whole := path
	if !filepath.IsAbs(path) {
		whole = filepath.Join(string(c.disk), path)
	}
	if inside, err := filepath.Rel(c.root, whole); err != nil || !filepath.IsLocal(inside) {
		return message.Refusal("lab.confined", path)
	}
	if c.used[path] = true; len(c.used) > maxConfined {
		return message.Refusal("lab.confined.many", maxConfined)
	}
	return nil
}

func (c *confined) Read(path string, limit int64) ([]byte, error) {
	if err := c.permit(path); err != nil {
		return nil, err
	}
	return c.disk.Read(path, limit)
}

func (c *confined) List(path string) (files.Listing, error) {
	if err := c.permit(path); err != nil {
		return files.Listing{}, err
	}
	return c.disk.List(path)
}

func (c *confined) Remove(path string) error {
	if err := c.permit(path); err != nil {
		return err
	}
	return c.disk.Remove(path)
}

func (c *confined) Write(path string, data []byte) error {
	if err := c.permit(path); err != nil {
		return err
	}
	return c.disk.Write(path, data)
}
