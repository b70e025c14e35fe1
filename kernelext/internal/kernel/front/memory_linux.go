package front

import "syscall"

// MemoryLimit returns the megabytes that a cell may take: half the machine's, so that
// a list that never stops growing leaves the rest to the browser, and at least 2 GB.
func MemoryLimit() int {
	var machine syscall.Sysinfo_t
	_ = syscall.Sysinfo(&machine) // it fails only for a bad address
	gigabytes := float64(machine.Totalram) * float64(machine.Unit) / (1 << 30)
	return max(2, int(gigabytes/2+0.5)) << 10
}
