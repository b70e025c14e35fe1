package memory

import "syscall"

func peak() (bytes int64, known bool) {
	var usage syscall.Rusage
	err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return usage.Maxrss, err == nil
}
