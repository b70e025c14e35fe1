package install

import (
	"os"
	"path/filepath"
	"regexp"
	"time"
)

// A folder of the home is in use while its modification time is kept fresh.
// Unlike a lock, that works on every disk and for a kernel that is not this program.
const (
	renewal = time.Minute
	grace   = 7 * 24 * time.Hour
)

// The names that the product gives. $SAMUEL_HOME may be a folder that has other things in it.
const (
	releaseName     = `^[0-9a-f]{12}$`
	environmentName = `^[a-z2-7]{6}$`
	runName         = `^` + runPrefix + `[0-9]{5,}$`
)

func renew(folders ...string) {
	for _, folder := range folders {
		_ = os.Chtimes(folder, time.Time{}, time.Now()) // one that is not there yet will be fresh when it is made
	}
}

// keepInUse saves folders from [Launcher.sweep] until done is called.
func keepInUse(folders ...string) (done func()) {
	renew(folders...)
	stop := make(chan struct{})
	go func() {
		for tick := time.Tick(renewal); ; {
			select {
			case <-tick:
				renew(folders...)
			case <-stop:
				return
			}
		}
	}()
	return func() { close(stop) }
}

// KeepOwnRelease saves the running program from being cleared away as an old
// version, until done is called. A kernel can outlive its registration.
func KeepOwnRelease() (done func()) {
	program, _ := os.Executable()
	if folder := filepath.Dir(program); filepath.Base(filepath.Dir(folder)) == versions {
		return keepInUse(folder)
	}
	return func() {}
}

// sweep removes what has lain unused for the time of grace: old releases, and
// what a power cut left of a run or of an installation.
func (l *Launcher) sweep() {
	for _, folder := range foldersIn(l.path(versions)) {
		if releaseIn(folder).registered() {
			renew(folder) // so its grace starts when another takes its place
		}
		removeIfIdle(folder, releaseName)
	}
	for _, prefix := range foldersIn(l.path("jupyterlab")) {
		if !isReady(prefix) {
			removeIfIdle(prefix, environmentName)
		}
	}
	for _, folder := range foldersIn(l.Home) {
		removeIfIdle(folder, runName)
	}
}

func removeIfIdle(folder, ours string) {
	if info, err := os.Stat(folder); err == nil && regexp.MustCompile(ours).MatchString(info.Name()) && time.Since(info.ModTime()) > grace {
		_ = os.RemoveAll(folder) // what resists is tried again another day
	}
}
