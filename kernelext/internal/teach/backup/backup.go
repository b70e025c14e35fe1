// Package backup packs a class's folder into one file, and unpacks it again.
//
// A backup is a zip file. The folder's files are under "class/", and
// "samuel-backup.json" gives the format's version and lists them.
package backup

import (
	"archive/zip"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

const (
	format       = 1
	manifestFile = "samuel-backup.json"
	inside       = "class/"
	// unfinished begins the name of whatever is still being written.
	unfinished = ".samuel-"
)

type manifest struct {
	Format int      `json:"format"`
	Files  []string `json:"files"`
}

// A Folder is a class on the disk.
type Folder struct {
	Path string
	// Keystone is the file that makes the folder a class, and names its students. It is packed
	// last, so that nobody who joins meanwhile is left out of it, and it is put in place last.
	Keystone string
	// Snapshot returns how to copy a file that changes in place, or nil for any other.
	Snapshot func(name string) func(io.Writer) error
}

// Write packs the folder.
func (f Folder) Write(w io.Writer) error {
	archive, m := zip.NewWriter(w), manifest{Format: format}
	create := func(name string) (io.Writer, error) {
		return archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
	}
	add := func(name string) error {
		fill := f.Snapshot(name)
		if fill == nil {
			file, err := os.Open(filepath.Join(f.Path, name))
			if errors.Is(err, fs.ErrNotExist) { // deleted since its folder was listed
				return nil
			} else if err != nil {
				return err
			}
			defer func() { _ = file.Close() }() // it was only read
			fill = func(w io.Writer) error { _, err := io.Copy(w, file); return err }
		}
		entry, err := create(inside + name)
		if err != nil {
			return err
		}
		m.Files = append(m.Files, name)
		return fill(entry)
	}
	err := fs.WalkDir(os.DirFS(f.Path), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return err
		case strings.HasPrefix(entry.Name(), unfinished) && entry.IsDir():
			return fs.SkipDir
		case strings.HasPrefix(entry.Name(), unfinished), entry.IsDir(), name == f.Keystone:
			return nil
		}
		return add(name)
	})
	if err == nil {
		err = add(f.Keystone)
	}
	if err != nil {
		return err
	}
	entry, err := create(manifestFile)
	if err != nil {
		return err
	}
	return cmp.Or(json.NewEncoder(entry).Encode(m), archive.Close())
}

// Save packs the folder into a file outside it. It replaces no file but another backup.
func (f Folder) Save(file string) error {
	folder, _ := filepath.Abs(f.Path) // without a working folder, the writing fails
	target, _ := filepath.Abs(file)
	if strings.HasPrefix(target, folder+string(filepath.Separator)) {
		return message.Refusal("backup.inside", file, f.Path)
	}
	if _, err := os.Lstat(file); err == nil {
		old, _, err := open(file)
		if err != nil {
			return message.Refusal("backup.in-the-way", file)
		}
		_ = old.Close() // it was only read
	}
	temp, err := os.CreateTemp(filepath.Dir(file), unfinished)
	if err != nil {
		return message.Failure("backup.unwritten", file, errors.Unwrap(err))
	}
	defer func() { _ = os.Remove(temp.Name()) }() // it is gone if all went well
	if err := cmp.Or(f.Write(temp), temp.Sync(), temp.Close()); err != nil {
		return message.Failure("backup.unwritten", file, err)
	}
	return os.Rename(temp.Name(), file)
}

func open(file string) (*zip.ReadCloser, manifest, error) {
	var m manifest
	if _, err := os.Stat(file); err != nil {
		return nil, m, err
	}
	archive, err := zip.OpenReader(file)
	if errors.Is(err, fs.ErrPermission) {
		return nil, m, err
	} else if err != nil {
		return nil, m, message.Refusal("backup.damaged", file)
	}
	switch data, err := fs.ReadFile(archive, manifestFile); {
	case err != nil || json.Unmarshal(data, &m) != nil || m.Format < 1:
		return nil, m, cmp.Or(archive.Close(), message.Refusal("backup.damaged", file))
	case m.Format > format:
		return nil, m, cmp.Or(archive.Close(), message.Refusal("backup.newer", file))
	}
	return archive, m, nil
}

// Restore unpacks a backup into the folder, which must be empty or not exist.
// Nothing is put in place unless every file is whole and check accepts the folder that they make.
func (f Folder) Restore(file string, check func(folder string) error) error {
	archive, m, err := open(file)
	if err != nil {
		return err
	}
	defer func() { _ = archive.Close() }() // it was only read
	if held, err := os.ReadDir(f.Path); len(held) > 0 {
		return message.Refusal("backup.occupied", f.Path)
	} else if errors.Is(err, fs.ErrNotExist) {
		defer func() { _ = os.Remove(f.Path) }() // which does nothing once the class is in it
	}
	if err := os.MkdirAll(f.Path, 0o700); err != nil {
		return err
	}
	stage, err := os.MkdirTemp(f.Path, unfinished)
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(stage) }() // it is empty if all went well
	for _, name := range m.Files {
		err := unpack(archive, name, stage)
		if e, ok := errors.AsType[*fs.PathError](err); ok && strings.HasPrefix(e.Path, stage) {
			return err // the disk is at fault
		} else if err != nil {
			return message.Refusal("backup.damaged", file)
		}
	}
	if _, err := os.Stat(filepath.Join(stage, f.Keystone)); err != nil {
		return message.Refusal("backup.damaged", file)
	}
	if err := check(stage); err != nil {
		return err
	}
	return f.moveIn(stage)
}

func unpack(archive fs.FS, name, folder string) error {
	local, err := filepath.Localize(name)
	if err != nil {
		return err
	}
	from, err := archive.Open(inside + name)
	if err != nil {
		return err
	}
	defer func() { _ = from.Close() }() // it was only read
	path := filepath.Join(folder, local)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	to, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from) // which checks the file's sum
	return cmp.Or(err, to.Sync(), to.Close())
}

func (f Folder) moveIn(stage string) error {
	move := func(name string) error { return os.Rename(filepath.Join(stage, name), filepath.Join(f.Path, name)) }
	entries, err := os.ReadDir(stage)
	for _, entry := range entries {
		if err == nil && entry.Name() != f.Keystone {
			err = move(entry.Name())
		}
	}
	if err != nil {
		return err
	}
	return move(f.Keystone)
}
