//go:build unix && !linux

package host

import (
	"os/exec"
	"syscall"
)

func startLow(cmd *exec.Cmd) error {
	err := cmd.Start()
	if err == nil {
		_ = syscall.Setpriority(syscall.PRIO_PROCESS, cmd.Process.Pid, 10) // without it, other work is only a little slower
	}
	return err
}
