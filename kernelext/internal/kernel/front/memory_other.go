//go:build !linux

package front

// MemoryLimit returns 0, since only Linux holds a process to a limit on its data.
func MemoryLimit() int { return 0 }
