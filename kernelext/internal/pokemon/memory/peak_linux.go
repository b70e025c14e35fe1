package memory

import (
	"fmt"
	"os"
	"strings"
)

// peak does not ask getrusage, which would give the bytes of the program
// that started this one, such as "go run", if they were more.
func peak() (bytes int64, known bool) {
	status, _ := os.ReadFile("/proc/self/status") // without it there is no figure to scan
	_, figure, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes int64
	_, err := fmt.Sscan(figure, &kilobytes)
	return kilobytes * 1024, err == nil
}
