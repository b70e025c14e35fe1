// Package child starts outside programs so that none outlives this one.
package child

import (
	"context"
	"os/exec"
	"time"
)

// Command is [exec.CommandContext] for a program that may start others. It runs in a process
// group of its own, so Ctrl-C reaches only this process, which decides what that means. When
// ctx ends, the whole group is killed.
//
// On Linux the program is also killed if this process is, or if the thread that started it ends.
// So a process whose goroutines end while locked to their threads must not use Command.
func Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.SysProcAttr = ownGroup()
	cmd.Cancel = func() error { Kill(cmd); return nil }
	cmd.WaitDelay = time.Second // one that has left the group may hold the pipes for longer
	return cmd
}

// Kill ends a [Command] that has been started, and all that it started in turn.
func Kill(cmd *exec.Cmd) {
	killGroup(cmd.Process.Pid)
	_ = cmd.Process.Kill() // it may have left already
}
