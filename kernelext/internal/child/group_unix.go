//go:build !windows

package child

import "syscall"

func killGroup(leader int) { _ = syscall.Kill(-leader, syscall.SIGKILL) } // it may have left already
