package trainrun

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// lockFile holds a file against other processes until it is closed, or until this one ends in any way.
func lockFile(path string) (_ *os.File, taken bool, _ error) {
	const unshared, sharingViolation = 0, syscall.Errno(32)
	var handle syscall.Handle
	name, err := syscall.UTF16PtrFromString(path)
	if err == nil {
		handle, err = syscall.CreateFile(name, syscall.GENERIC_WRITE, unshared, nil, syscall.OPEN_ALWAYS, syscall.FILE_ATTRIBUTE_NORMAL, 0)
	}
	if err != nil {
		return nil, errors.Is(err, sharingViolation), &fs.PathError{Op: "open", Path: path, Err: err}
	}
	return os.NewFile(uintptr(handle), path), false, nil
}
