//go:build unix

package cli

import (
	"runtime"
	"syscall"
)

// peakMemory returns the most bytes that this process has held.
func peakMemory() (bytes int64, known bool) {
	var usage syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &usage) != nil {
		return 0, false
	}
	if bytes = int64(usage.Maxrss); runtime.GOOS != "darwin" { //nolint:unconvert // it has 32 bits on some systems
		bytes *= 1024
	}
	return bytes, true
}
