//go:build unix

package front

import "syscall"

// interrupt asks GoNB to end its cell, and more firmly with each attempt. A signal to a process that has gone does no harm.
func (g *gonb) interrupt(attempt int) {
	switch attempt {
	case 0:
		_ = syscall.Kill(g.pid, syscall.SIGINT)
	case 1: // GoNB tells neither the compiler nor what a shell line has started
		_ = syscall.Kill(-g.pid, syscall.SIGINT)
	default: // a job in the background ignores interrupts, and programs in Go, such as GoNB, ignore this
		_ = syscall.Kill(-g.pid, syscall.SIGINT)
		_ = syscall.Kill(-g.pid, syscall.SIGUSR1)
	}
}
