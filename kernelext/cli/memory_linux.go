package cli

import (
	"fmt"
	"os"
	"strings"
)

// peakMemory returns the most bytes that this process has held. On Linux, getrusage would
// give those of the program that started it, such as "go run", if they were more.
func peakMemory() (bytes int64, known bool) {
	status, _ := os.ReadFile("/proc/self/status") // without it there is no figure to scan
	_, figure, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes int64
	_, err := fmt.Sscan(figure, &kilobytes)
	return kilobytes * 1024, err == nil
}
