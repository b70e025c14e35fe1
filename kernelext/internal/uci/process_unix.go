//go:build !windows

package uci

import (
	"os"
	"syscall"
)

// ownGroup keeps Ctrl-C from the engine, whose death would look like a forfeit, and lets killGroup find its children.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

func killGroup(p *os.Process) {
	_ = syscall.Kill(-p.Pid, syscall.SIGKILL) // it may have left already
	_ = p.Kill()
}
