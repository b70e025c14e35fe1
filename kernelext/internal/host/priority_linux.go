package host

import (
	"os/exec"
	"runtime"
	"syscall"
)

// startLow starts cmd from a thread of low priority, since on Linux a priority belongs to a thread and is inherited.
func startLow(cmd *exec.Cmd) error {
	started := make(chan error)
	go func() {
		runtime.LockOSThread()                                              // never unlocked, so that the thread ends here
		_ = syscall.Setpriority(syscall.PRIO_PROCESS, syscall.Gettid(), 10) // without it, other work is only a little slower
		started <- cmd.Start()
	}()
	return <-started
}
