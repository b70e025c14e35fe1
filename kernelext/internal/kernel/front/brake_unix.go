//go:build unix

package front

import "syscall"

// hold suspends all that GoNB has started, or lets it go on. They are in GoNB's process group.
func (g *gonb) hold(still bool) {
	if still {
		_ = syscall.Kill(-g.pid, syscall.SIGSTOP)
		_ = syscall.Kill(g.pid, syscall.SIGCONT)
	} else {
		_ = syscall.Kill(-g.pid, syscall.SIGCONT)
	}
}
