// Package testtool finds the outside programs that tests drive. A missing one
// skips the test on a developer's machine and fails it where $CI is set, so
// that CI cannot pass by testing less.
package testtool

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Find returns the path of the first of these programs that is on PATH.
func Find(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not on PATH, and CI must have it", names[0])
	}
	t.Skipf("%s is not on PATH; scripts/test.sh sets up what it can", names[0])
	return ""
}

// Python returns the Python that has Jupyter's packages.
func Python(t testing.TB) string {
	t.Helper()
	jupyter, err := filepath.EvalSymlinks(Find(t, "jupyter"))
	if err != nil {
		t.Fatal(err)
	}
	return Find(t, filepath.Join(filepath.Dir(jupyter), "python"), "python3")
}
