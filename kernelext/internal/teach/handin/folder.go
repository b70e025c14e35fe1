package handin

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const (
	maxFiles = 5000
	maxBytes = 1 << 30
)

// A reader goes through one hand-in and holds it to the limits.
type reader struct {
	path, extension string
	skip            []fs.FileInfo
	files           int
	bytes           uint64
	excess          error // the first limit passed
}

func (r *reader) count(name string, size uint64) error {
	r.files++
	r.bytes += min(size, maxBytes+1)
	if r.files > maxFiles {
		r.excess = message.Refusal("handin.too-many", r.path, maxFiles)
	} else if r.bytes > maxBytes {
		r.excess = message.Refusal("handin.too-big", r.path, name)
	}
	return r.excess
}

func (r *reader) list() ([]File, error) {
	info, err := os.Stat(r.path)
	if err != nil {
		return nil, err
	}
	// The path itself may be a link: the teacher chose it, not a student.
	path, err := filepath.EvalSymlinks(r.path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return r.folder(path)
	case r.wanted(r.path) || !info.Mode().IsRegular():
		return []File{onDisk(path, tidy(filepath.Base(r.path)), info)}, nil
	}
	return r.archive(path, info.Size())
}

func (r *reader) folder(root string) ([]File, error) {
	var files []File
	err := filepath.WalkDir(root, func(path string, d fs.DirEntry, err error) error {
		if path == root {
			return err
		}
		inside, _ := filepath.Rel(root, path) // path is under root
		name := tidy(filepath.ToSlash(inside))
		switch unwanted := isJunk(name) || r.skips(d); {
		case unwanted && d.IsDir():
			return fs.SkipDir
		case unwanted, d.IsDir() && err == nil:
			return nil
		case d.IsDir():
			name += "/"
		}
		var info fs.FileInfo
		if err == nil {
			info, err = d.Info()
		}
		var size uint64
		if err != nil {
			files = append(files, File{Name: name, Problem: err})
		} else if files = append(files, onDisk(path, name, info)); r.wanted(name) || isZip(name) {
			size = uint64(max(info.Size(), 0)) // the others are never read
		}
		return r.count(name, size)
	})
	return files, err
}

func (r *reader) skips(d fs.DirEntry) bool {
	info, err := d.Info()
	return err == nil && slices.ContainsFunc(r.skip, func(other fs.FileInfo) bool { return os.SameFile(info, other) })
}

func onDisk(path, name string, info fs.FileInfo) File {
	link := message.Refusal("handin.link", name)
	if !info.Mode().IsRegular() {
		return File{Name: name, Modified: info.ModTime(), Problem: link}
	}
	return File{Name: name, Modified: info.ModTime(), open: func(use func(io.Reader) error) error {
		if now, err := os.Lstat(path); err == nil && !now.Mode().IsRegular() {
			return link
		}
		f, err := os.Open(path)
		if err != nil {
			return err
		}
		defer func() { _ = f.Close() }()
		return use(f)
	}}
}

// isJunk recognises what systems and editors leave among people's files.
func isJunk(name string) bool {
	junk := []string{"__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".ipynb_checkpoints", ".samuel-agents", ".git"}
	return slices.ContainsFunc(strings.Split(strings.ToLower(name), "/"), func(part string) bool {
		return strings.HasPrefix(part, "._") || slices.Contains(junk, part)
	})
}
