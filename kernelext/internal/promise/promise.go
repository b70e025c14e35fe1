// Package promise lets a test hold that what a release offered is still there.
// A list in a file names each released thing on a line, and lines are only ever added.
package promise

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
)

var extend = flag.Bool("promise", false, "add what is new to the lists of what every later release must keep")

// Keep fails the test for each line of the file that is not among those offered,
// and for each offered line that is not in the file, so that nothing becomes
// public by accident. With the -promise flag it adds the latter instead.
func Keep(t testing.TB, file string, offered []string) {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range lacking(offered, promised) {
		t.Errorf("released, but gone or changed: %s", line)
	}
	added := lacking(promised, offered)
	if !*extend {
		for _, line := range added {
			t.Errorf("not in %s (if it is to be kept for good, run this test with -promise): %s", file, line)
		}
		return
	}
	all := slices.Compact(slices.Sorted(slices.Values(append(promised, added...))))
	if err := os.WriteFile(file, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
		t.Fatal(err)
	}
}

// lacking returns the wanted lines that are not among those had.
func lacking(had, wanted []string) []string {
	had = slices.Sorted(slices.Values(had))
	return slices.DeleteFunc(slices.Clone(wanted), func(line string) bool {
		_, found := slices.BinarySearch(had, line)
		return found
	})
}
