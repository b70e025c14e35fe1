package classroom

import "syscall"

// lowerPriority acts on this thread alone. If it fails, moves are only a little slower.
func lowerPriority() { _ = syscall.Setpriority(syscall.PRIO_PROCESS, syscall.Gettid(), 10) }
