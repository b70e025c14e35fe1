package kernel

import (
	"context"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// shellCommand hands line to cmd.exe as it is, because cmd.exe does not follow
// the quoting rules that package exec does.
func shellCommand(ctx context.Context, line string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "cmd.exe")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /S /C "` + line + `"`}
	cmd.Cancel = func() error {
		return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(cmd.Process.Pid)).Run()
	}
	return cmd
}

// onParentExit calls gone if the process that started this one ends. Windows
// lets a process wait for any other.
func onParentExit(_ context.Context, gone func()) {
	parent, err := os.FindProcess(os.Getppid())
	if err != nil {
		return
	}
	go func() {
		if _, err := parent.Wait(); err == nil {
			gone()
		}
	}()
}
