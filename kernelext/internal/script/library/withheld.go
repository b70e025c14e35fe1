package library

import (
	"slices"
	"strings"

	"github.com/samuel/samuel/kernelext/internal/ui/message"
)

// withheld are the names that Go has in the packages on offer and the library has not,
// with the key of the sentence that says why.
var withheld = []struct {
	path, names string
	reason      message.Key
}{
	{"errors", "AsType", "script.refused.as-type"},
	{"fmt", "Scan Scanf Scanln Fscan Fscanf Fscanln Sscan Sscanf Sscanln Scanner ScanState", "script.refused.input"},
	{"iter", "Pull Pull2", "script.refused.pull"},
	{"math/rand/v2", "N", "script.refused.rand-n"},
	{"strconv", "FormatComplex ParseComplex", "script.refused.complex-name"},
	{"time", "After AfterFunc NewTicker NewTimer Tick Ticker Timer", "script.refused.timer"},
	{"time", "LoadLocation", "script.refused.zone"},
}

// Withheld returns the key of a sentence that says why a name of Go's is not on offer,
// or "". The sentence takes the name.
func Withheld(importPath, name string) message.Key {
	for _, w := range withheld {
		if w.path == importPath && slices.Contains(strings.Fields(w.names), name) {
			return w.reason
		}
	}
	return ""
}
