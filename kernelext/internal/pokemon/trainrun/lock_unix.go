//go:build unix

package trainrun

import (
	"errors"
	"os"
	"syscall"
)

// lockFile holds a file against other processes until it is closed, or until this one ends in any way.
// A disk that has no locks, as some on a network have not, is used without one.
func lockFile(path string) (_ *os.File, taken bool, _ error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o644)
	if err == nil && errors.Is(syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK) {
		return nil, true, file.Close()
	}
	return file, false, err
}
