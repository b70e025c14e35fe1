//go:build !windows

package kernel

import (
	"context"
	"os"
	"os/exec"
	"syscall"
	"time"
)

// shellCommand runs line in a process group of its own, so that an interrupt
// ends a whole pipeline.
func shellCommand(ctx context.Context, line string) *exec.Cmd {
	shell, err := exec.LookPath("bash")
	if err != nil {
		shell = "/bin/sh"
	}
	cmd := exec.CommandContext(ctx, shell, "-c", line)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}

// onParentExit calls gone if the process that started this one ends before ctx
// does. An orphan is adopted, so its parent's id changes.
func onParentExit(ctx context.Context, gone func()) {
	parent := os.Getppid()
	go func() {
		for tick := time.Tick(time.Second / 2); os.Getppid() == parent; {
			select {
			case <-ctx.Done():
				return
			case <-tick:
			}
		}
		gone()
	}()
}
