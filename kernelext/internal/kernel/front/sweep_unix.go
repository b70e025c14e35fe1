//go:build unix

package front

import (
	"os"
	"path/filepath"
	"syscall"
	"time"
)

// claimName is the file that marks a front's folder. It is locked for as long as that front lives.
const claimName = "front.lock"

// claim keeps [sweep] away from a folder until it is released, or this process ends in any way.
func claim(dir string) (release func()) {
	path := filepath.Join(dir, claimName)
	file, err := os.Create(path)
	if err != nil || syscall.Flock(int(file.Fd()), syscall.LOCK_EX) != nil {
		_ = os.Remove(path) // a folder with no mark is never swept
	}
	return func() { _ = file.Close() }
}

// sweep removes this user's folders whose fronts were killed along with their sweepers.
func sweep(parent string) {
	dirs, _ := filepath.Glob(filepath.Join(parent, "samuel-[0-9]*"))
	for _, dir := range dirs {
		// A new folder may be about to be locked.
		info, err := os.Lstat(dir)
		if err != nil || !info.IsDir() || int(info.Sys().(*syscall.Stat_t).Uid) != os.Getuid() || time.Since(info.ModTime()) < time.Minute {
			continue
		}
		if file, err := os.Open(filepath.Join(dir, claimName)); err == nil {
			if syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) == nil {
				_ = os.RemoveAll(dir) // the next front tries again
			}
			_ = file.Close()
		}
	}
}
