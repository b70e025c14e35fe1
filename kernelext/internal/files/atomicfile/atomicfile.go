// Package atomicfile replaces a file in one step, so that a crash or a Ctrl-C
// leaves either the old contents or the new, never a mixture. An [Output] also
// refuses to replace a file that is not its own.
package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// Write replaces the file at path, and returns once the data is on the disk.
func Write(path string, data []byte, perm fs.FileMode) error { return write(path, data, perm, true) }

// WriteScratch is [Write] without waiting for the disk, for a private file that
// need not outlive a power cut.
func WriteScratch(path string, data []byte) error { return write(path, data, 0o600, false) }

func write(path string, data []byte, perm fs.FileMode, sync bool) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	if info, err := os.Stat(target); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, perm) // a device or a pipe must not be replaced
	}
	temp, err := os.CreateTemp(filepath.Dir(target), ".samuel-*")
	if err != nil {
		return blame(filepath.Dir(path), err)
	}
	_, err = temp.Write(data)
	if err == nil && sync {
		err = temp.Sync()
	}
	if err = errors.Join(err, temp.Close(), os.Chmod(temp.Name(), perm)); err == nil {
		err = os.Rename(temp.Name(), target)
	}
	if err != nil {
		_ = os.Remove(temp.Name())
		return blame(path, err)
	}
	return nil
}

// blame makes err name the path that the user gave, not the temporary file.
func blame(path string, err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	} else if e, ok := errors.AsType[*os.LinkError](err); ok {
		err = e.Err
	}
	return &fs.PathError{Op: "write", Path: path, Err: err}
}

// SyncFolder returns once the names in a folder would outlast a power cut.
func SyncFolder(dir string) error {
	if runtime.GOOS == "windows" {
		return nil // it has no such call, and NTFS journals names
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}
