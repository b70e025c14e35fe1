//go:build unix

package launch

import (
	"os"
	"syscall"
)

// killGroup ends a process that was started in [ownGroup], and its descendants.
func killGroup(p *os.Process) error { return syscall.Kill(-p.Pid, syscall.SIGKILL) }
