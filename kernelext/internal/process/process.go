// Package process starts outside programs so that none outlives this one. Each
// runs in a process group of its own, and is ended along with all that it started.
package process

import (
	"context"
	"os/exec"
	"syscall"
	"time"
)

// Command is [exec.CommandContext] for a program that may start others. Ctrl-C reaches only
// this process, which decides what that means. When ctx ends, the whole group is killed.
//
// On Linux the program is also killed if this process is, or if the thread that started it ends.
// So a process whose goroutines end while locked to their threads must not use Command.
func Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	return inGroup(exec.CommandContext(ctx, name, args...), syscall.SIGKILL)
}

// Tidy is [Command] for a program that clears up after itself. If this process is
// killed, Linux asks that program to end, and does not kill it.
func Tidy(ctx context.Context, name string, args ...string) *exec.Cmd {
	return inGroup(exec.CommandContext(ctx, name, args...), syscall.SIGTERM)
}

func inGroup(cmd *exec.Cmd, whenOrphaned syscall.Signal) *exec.Cmd {
	cmd.SysProcAttr = ownGroup(whenOrphaned)
	cmd.Cancel = func() error { Kill(cmd); return nil }
	cmd.WaitDelay = time.Second // what it left in the background may hold the pipes for longer
	return cmd
}

// Kill ends a [Command] that has been started, and all that it started in turn.
func Kill(cmd *exec.Cmd) {
	killGroup(cmd.Process.Pid)
	_ = cmd.Process.Kill() // it may have left already
}
